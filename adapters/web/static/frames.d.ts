// What the server sends and is sent. See frames.py, menu.py and actions.py.

export type Words = Record<string, string>;
export type Span = { kind: string; text: string };
export type Paragraph = Span[][];
export type Button = { label: string; data: string; style: string; hint: boolean };
export type Picture = { png: string; alt: string };
export type Attachment = { name: string; content: string };

export type Box = {
  title: string;
  label: string;
  example: string;
  data: string;
  pad: "digits" | "numbers" | "signs";
};

export type Message = {
  paragraphs: Paragraph[];
  buttons: Button[][];
  box: Box | null;
  picture: Picture | null;
  file: Attachment | null;
  seconds: number | null;
  mine: boolean;
  lobby: boolean;
  lesson: boolean;
  game: string | null;
};

export type Game = { name: string; title: string; about: string };
export type Link = { url: string; qr: string; local: boolean };
export type Keys = { link: Link; recovery: string };
export type Pupil = { id: string; name: string; code: string };
export type Card = Pupil & { link: Link };
export type Room = [id: string, name: string];

export type Option = {
  name: string;
  label: string;
  choices: [value: string, shown: string][];
  range: [least: number, most: number] | null;
  file: boolean;
};

export type Command = {
  name: string;
  description: string;
  options: Option[];
  formFirst: boolean;
  confirmed: boolean;
};

export type Section = { title: string; commands: Command[] };

export type Hello = {
  words: Words;
  path: string;
  link: Link;
  name: string | null;
  you: string | null;
  admin: boolean;
  inClass: boolean;
  games: Game[];
  menu: Section[];
};

/** What the page is served with. */
export type Start = {
  view: "home" | "teachers" | "table" | "screen" | "gone";
  words: Words;
  games: Game[];
  largestUpload: number;
};

export type Call = { name: string; values?: Record<string, string>; file?: Attachment };

export type Action =
  | ({ do: "call" } & Call)
  | { do: "press"; data: string; text?: string }
  | { do: "open"; game: string; computer?: boolean }
  | { do: "sign-in"; code: string }
  | { do: "sign-up" | "sign-out" | "my-code" | "new-link" | "new-keys" | "pupils" | "cards" }
  | { do: "watch" | "new-code" | "remove"; id: string }
  | { do: "add"; names: string[] }
  | { do: "rename"; id: string; names: [string] };

export type Send = (action: Action) => unknown;

/** Posted from a page that is in no room yet, and what comes back. */
export type Enter = { do: "room" | "class" } | { do: "code" | "recover" | "teacher"; code: string };
export type Entered = { path: string; join?: boolean; keys?: Keys };
