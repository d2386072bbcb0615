// What the server sends and is sent. See frames.py, menu.py and actions.py.

export type Words = Record<string, string>;
export type Span = { kind: string; text: string; link?: Link };
export type Paragraph = Span[][];
export type Button = { label: string; data: string; style: string; hint: boolean };
export type Piece = { id: string; png: string; first: boolean; last: boolean };
export type Attachment = { name: string; content: string };

export type Rectangle = [x: number, y: number, width: number, height: number];
type Listed = { id: string; in: string }; // `in` is its layer's id, or ""
export type SpriteItem = Listed & {
  is: "sprite";
  kind: string;
  label: string;
  box: Rectangle;
  file: string; // a name when sent, and an address once unpacked
  tint?: string;
  mask?: string;
};
export type Item =
  | SpriteItem
  | (Listed & { is: "fill"; box: Rectangle; colour: string })
  | (Listed & { is: "layer"; name: string; window: Rectangle | null; view: Rectangle | null })
  | (Listed & { is: "note"; name: string; data: unknown });

type Sized = { alt: string; width: number; height: number };
export type Layout = Sized & { items: Item[] };
export type SentLayout = Sized & {
  items: (Item | [start: number, end: number])[];
  files: Record<string, string>;
  fresh: boolean;
};
export type Flat = Sized & { id: string }; // a PNG, which follows in pieces
export type Picture = Layout | Flat;

export type Box = {
  title: string;
  label: string;
  example: string;
  data: string;
  pad: "digits" | "numbers" | "signs" | "none";
};

export type Grid = {
  caption: string;
  columns: string[];
  rows: { heading: Button; cells: string[]; marked: boolean }[];
};

export type Cell = [q: number, r: number];

/** What a person needs in order to lay Bugz by hand. A ★'s face is -1. */
export type Laying = {
  seat: number;
  colour: string;
  data: string;
  hand: number[];
  colony: [q: number, r: number, face: number, number: number | null][];
  step: number | null; // of a sequence
  signs: string[];
  row: Cell[]; // in the race, the only cells on which Bugz may go
  mostNamed: number;
};

/** The Bugz that a hint or a refusal means. `hand` has positions in the hand. */
export type Pointed = { cells: Cell[]; hand: number[]; spots: Cell[]; seat: number | null };
export type Move = { data: string; text: string };

export type Message = {
  paragraphs: Paragraph[];
  buttons: Button[][];
  box: Box | null;
  picture: Picture | null;
  file: Attachment | null;
  grid: Grid | null; // in place of the paragraphs
  seconds: number | null;
  mark: string | null; // of a timed question whose clock has yet to start
  mine: boolean;
  lobby: boolean;
  lesson: boolean;
  ending: boolean; // of a lesson
  seated: boolean; // in a lobby
  closed: boolean; // with no winner
  game: string | null;
  laying?: Laying[];
  pointed?: Pointed;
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
  inOwnRoom: boolean;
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
  waiting: string | null;
  toSee: number;
  cover: boolean;
  className: string | null;
  inClass: boolean;
  games: Game[];
  menu: Section[];
};

/** What the page is served with. */
export type Start = {
  view: "home" | "tv" | "teachers" | "table" | "screen" | "gone";
  version: string;
  words: Words;
  games: Game[];
  /** The data of a button that goes straight to the daily puzzle. Its text is a time zone. */
  daily: string;
  largestUpload: number;
  largestMessage: number;
};

export type Call = { name: string; values?: Record<string, string>; file?: Attachment };

export type Action =
  | ({ do: "call" } & Call)
  | { do: "press"; data: string; text?: string }
  | { do: "open"; game: string; computer?: boolean }
  | { do: "sign-in"; code: string }
  | { do: "back" }
  | { do: "sign-up" | "sign-out" | "my-code" | "new-link" | "new-keys" | "pupils" | "cards" }
  | { do: "watch" | "new-code" | "remove"; id: string }
  | { do: "add"; names: string[] }
  | { do: "rename"; id: string; names: [string] };

export type KeptAction = Action & { id: string; at: number; about: string };
export type Sighting = { path: string; mark: string; at: number };

type Frames = {
  hello: Hello;
  place: { name: string; own?: boolean };
  challenges: { messages: Message[] };
  called: { to: "lesson" | "sprint" | null };
  table: { message: Message | null };
  screen: { message: Message; words: Words; challenges: Message[] };
  clock: { mark: string; age: number };
  sheet: { message: Message; upload: string | null; more: boolean };
  tip: { message: Message };
  notice: { message: Message };
  ask: { box: Box };
  done: { id?: string };
  "my-code": { code: string; new: boolean };
  rooms: { rooms: Room[] };
  pupils: { pupils: Pupil[] };
  cards: { pupils: Card[] };
  keys: Keys;
  gone: { erased?: boolean };
  // The connection's own.
  version: { version: string };
  ping: { n: number };
  coming: { size: number };
  picture: Piece;
  "turned-away": { message: Message };
};

export type Frame = { [Kind in keyof Frames]: { is: Kind } & Frames[Kind] }[keyof Frames];
export type Handlers = { [Kind in keyof Frames]?: (frame: Frames[Kind]) => unknown };

export type Send = (action: Action) => unknown;

/** Posted from a page that is in no room yet, and what comes back. */
export type Enter =
  | { do: "room" }
  | { do: "class"; name: string }
  | { do: "mine"; code?: string }
  | { do: "name"; code: string; name: string }
  | { do: "code" | "screen" | "recover" | "teacher" | "cover" | "end-cover"; code: string };
export type OwnClass = { name: string | null; path: string };
export type Entered = {
  path: string;
  join?: boolean;
  keys?: Keys;
  name?: string | null;
  classes?: OwnClass[];
  coverUntil?: number | null;
  coverLink?: Link;
};
