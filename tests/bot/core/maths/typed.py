"""Things that people type. The expected readings are model-labelled."""

# What it is read as: the ways to type it.
ANSWERS = {
    54: [
        *("54!", "¿54?", "...54", "54…", "54。", "“54”", "(54)", "54))", "*54", "+54", "=54"),
        *("54 :)", "54:)", ":) 54", "54 <3", "54 :3", "54 xD", "54 ^_^", "54 T_T", "54 ⭐"),
        *("54 👍🏽", "54 👨‍👩‍👧", "54 💯", "54‼️", "54 🩷", "54 :tada:", "54 <a:party:12345>"),
        *("*54*", "***54***", "\\*54\\*", "__54__", "~~54~~", "||54||", "||**54**||", "> 54"),
        *("# 54", "-# 54", "```\n54\n```", "```py\n54```", "\u200f54", "5\u200b4", "\u300054\xa0"),
        *("۵۴", "५४", "𝟓𝟒", "⑤④", "五十四", "五四", "፶፬", "5️⃣ 4️⃣", ":five::four:"),
        *("FIFTY FOUR!", "fiftyfour", "fifty\u2011four", "six times nine is fifty-four"),
        *("six nines are 54", "6*9=**54**", "6 × 9 = ? 54", "6x9\n=54", "6x9=60-6=54", "6х9＝54"),
        *("it's 54", "Its 54", "I think its 54 love", "54 I think", "54 xx", "54xxx", "54 x"),
        *("Answer: 54", "the answer is - 54", "54 is my final answer!", "um, 54? lol", "54 xoxo"),
        *("I think 6x9 is 54", "that’s fifty-four, dear", "54:tada:", "54 :+1:", "54 :100:"),
        *("54 🏃‍➡️", "54 🙂‍↔️", "54 :slight_smile:", "54:thumbsup::skin-tone-2:", "54 🇬🇧 ✓"),
    ],
    1728: [
        *("1,728", "1.728", "1 728", "1\xa0728", "1\u202f728", "1\u2009728", "1'728", "1’728"),
        *("1_728", "١٬٧٢٨", "１，７２８", "一千七百二十八", "12x12x12 = 1 728", "1,728."),
        "one thousand, seven hundred and twenty-eight",
    ],
    172800: ["1,72,800", "172.800"],
    108: ["a hundred and eight", "hundred and eight", "一百零八"],
    12: ["⑫", "Ⅻ", "twelve"],
    10: ["🔟", ":keycap_ten:"],
    8: ["8 :)", "(8)"],
    7: ["3 and 4 make 7"],
    0: ["zero", "nought", "none", "nil"],
    -54: ["−54", "minus 54", "negative fifty-four", "neg 54", "it's -54", "54 below zero"],
}

# The cause of the question that is asked: what prompts it.
UNCLEAR_ANSWERS = {
    "answer-unsure": [
        *("is it 54?", "maybe 54", "54, right?", "54=6x9", "<@123> 54", "3:)", "=3", "6*"),
    ],
    "answer-apart": ["5 4", "1, 728", "one forty four"],
    "answer-several": ["54 or 56", "6x9 = 54 or 56", "52 53 54", "~~53~~ 54", "2 hundred"],
    "answer-sum": ["6x9", "6x9=?", "5*4", "6²", "9^9^9", "six times nine"],
    "answer-not-whole": ["5.4", "54,5", ".5", "5½", "١٫٧٢٨", "0.054"],
    "answer-too-big": ["9" * 16],
    "too-long": ["9" * 4000, "(" * 500],
}

CHATTER = [
    *("", "👍", "💯", "hello", "o", "first", "tens", "which one", "one sec", "not 54", "take 5"),
    *("brb 5 mins", "5pm", "3rd", "I am 10", "what is 3+2", "5 is too many", "Bugz!", "((((("),
    *("12:30", "12.30", "25/12", "25/12/26", "25.12.2026", "2026-12-25", "24/7", "10/10"),
    *(
        ":3",
        "<3",
        "x3",
        "8)",
        "8-)",
        "=8)",
        "8D",
        "0_0",
        "o7",
        "^3^",
        "+1",
        "#1",
        "50%",
        "$5",
        "54°",
    ),
    *("https://example.com/54", "example.com/3+2", "<@123>", "<:party:12345>", "<t:123456:R>"),
    "3+2=5 is what I said before",
    "oh, easy one!",
    "we went to the shop at 5 and " * 20,
]

# Talk, by the one number that can be asked about in it.
MENTIONS = {
    54: [
        *("54 that was easy", "not sure, 54?", "Grandad says 54!", "easy-54", "54...or is it"),
        *("6x9=54 that was easy", "ooh a hard one, 54", "54, back in 5 mins", "54 am I right"),
        *("fifty-four if you ask me", "@ben_7 told me 54"),
    ],
    21: ["twenty one surely", "a guess twenty-one"],
    1: ["one, surely", "one that was easy", "surely it is one", "1 surely"],
    1728: ["surely 1,728 then"],
    -5: ["surely minus five", "surely -5"],
    None: [
        *("brb 5 mins", "brb 5", "back in 10", "5 more minutes", "one sec", "which one", "5pm"),
        *("tea at 6", "see you at 12:30", "half past 5", "6 o'clock ok?", "it was £5", "5 quid"),
        *("that cost $5.50", "only 20p", "50% off", "3rd time lucky", "love you <3", "8)", "#1"),
        *("54 surely or 56", "what is 3+2", "example.com/54", "I hate the 7 times table", "hello"),
    ],
}

LINKS = {
    "3 + 2 = 5": [
        *("Bugz! 3+2=5", "BUGZZZ 3+2=5", "bugs 3+2=5", "3+2=5 Bugz!", "Bugz!\n3+2=5", "3+2=5."),
        *("3+2=5 :)", "3+2=5 ;)", "3+2=5 =)", "⭐ 3+2=5⭐", "3🍎+2🍎=5🍎", "“3+2=5”", "(3+2=5)"),
        *("I think 3+2=5?", "3+2=5\nlol", "<@12> 3+2=5", "/link 3+2=5", "• 3+2=5", "1. 3+2=5"),
        *("||3+2=5||", "~~3+2=5~~", "> 3+2=5", "3\\+2\\=5", "3\n+2\n=5", "3+2==5", "3+2->5"),
        *("3+2=>5", "3+2 ➡️ 5", "３＋２＝５", "٣+٢=٥", "3️⃣➕2️⃣🟰5️⃣", "三+二=五", "03+02=05"),
        *("3 and 2 make 5", "three add two is equal to five", "3plus2equals5"),
        *("3+2=5:tada:", "3+2=5 :+1:", "3+2=5 🏃‍➡️", "3:heavy_plus_sign:2=5", "3+2=5 love"),
        *("3+2=5 xx", "3+2=5xxx", "3+2=5 x", "3+2=5 x x 😘", "xx 3+2=5", "3+2=5! xoxo"),
    ],
    "2 × 3 = 6": [
        *("2X3=6", "2х3=6", "2·3=6", "2•3=6", "2❌3=6", "2*️⃣3=6", "2(3)=6", "2 lots of 3 is 6"),
        *("**2*3=6**", "*2*3=6*", "**2**x3=6", "2*3=**6**", "_2\\*3=6_", "two threes are six"),
        "2 multiplied by 3 gives 6",
    ],
    "2 × 3 × 4 = 24": ["2*3*4=24", "2 * 3 * 4 = 24", "2 *3* 4=24", "2x3(4)=twenty-four"],
    "6 = 18 ÷ 3": ["6=18/3", "6=18 :3", "6＝18：3", "6=18➗3", "6 is 18 shared between 3"],
    "10 − 4 = 6": ["10—4=6", "10➖4=6", "🔟ー4=6", "ten-four=six", "10 take away 4 leaves 6"],
    "2 × (3 + 3) = 12": [
        *("2(3+3)=12", "2 (3+3)=12", "2[3+3]=12", "2×{3+3}=12", "2（3＋3）＝12", "2((3+3))=12"),
        "2 times open bracket 3 plus 3 close bracket equals 12",
    ],
    "(3 + 3) × 2 = 12": ["(3+3)2=12", "(3+3)(2)=12"],
    "6 ÷ 2 × (1 + 2) = 9": ["(6/2)(1+2)=9", "6/2x(1+2)=9"],
    "2 = 6 ÷ (1 + 2)": ["2=6:(1+2)"],
    "12 × 144 = 1728": ["12x144=1,728", "12x144=1 728", "12x144=1.728"],
    "12 + 3 = 15": ["1️⃣ 2️⃣ ➕ 3️⃣ 🟰 1️⃣ 5️⃣", "⑫+③=⑮"],
    "20 + 2 = 22": ["twenty and two is twenty two"],
    "2 3 4": [
        *("2,3,4", "2, 3 and 4", "2 then 3 then 4", "2-3-4", "2.3.4", "2. 3. 4.", "2→3→4"),
        *("2 -> 3 -> 4", "(2, 3, 4)", "**2** **3** **4**", "2️⃣ 3️⃣ 4️⃣", "two three four", "٢،٣،٤"),
    ],
    "1200 ÷ 100 ÷ 2 = 6": ["1200:100:2=6"],
    "3 4 5": ["3 4 5 xx", "3 4 5 x", "3, 4, 5:tada:"],
    "1 100": ["1 100"],
    "1000 1001": ["1,000 1,001"],
    "0 1 2": ["zero one two"],
    "9 10": ["9️⃣🔟", "⑨⑩"],
    "10 11 12": ["10-11-12"],
    "99 100 101": ["99,100,101"],
    "3 + 2 = 5; 5 + 1 = 6": [
        *("3+2=5;5+1=6;", "3+2=5\r\n\r\n5+1=6", "3+2=5, 5+1=6", "3+2=5 and 5+1=6", "3+2=5 5+1=6"),
        *("- 3+2=5\n- 5+1=6", "1. 3+2=5\n2. 5+1=6", "```\n3+2=5\n5+1=6\n```"),
    ],
    "3 4; 7": ["3 4; 7", "3, 4\n7"],
}

UNREADABLE_LINKS = {
    "nothing": ["", "Bugz!", "PLYT=5", "at K", "hello"],
    "too-long": ["1+" * 100 + "1", "9" * 4000, "(" * 500],
    "too-many": ["+".join("1" * 16) + "=16", " ".join(map(str, range(17)))],
    "too-big": ["9999+1=10000", "3+2=5 PLYT=10000"],
    "power": ["9^9^9", "3²=9", "2**3=8", "3 squared is 9"],
    "not-whole": ["1½+1½=3", ".5+.5=1"],
    "point": ["1.5+3.5=5", "3,5+1,5=5", "2.3=6", "3.4"],
    "negative": ["-3+8=5", "- 3+8=5", "3-8=-5", "3+-2=1"],
    "star": ["3+★=5", "★=3+2", "3 4 ★", "PLYT+2=5"],
    "blank": ["3+?=5", "3+2=?", "x+2=5", "3+n=5"],
    "word": ["not 3+2=5", "3+2=5x", "3 plsu 2 = 5", "half of 6 is 3", "3 less than 5 is 2"],
    "symbol": ["3+2≠6", "6%2=3", "6\\2=3", "3!+1=7", "3+2~~+1~~=5", "1_2+3=15", "√9=3"],
    "times-or-divide": ["12 by 3 is 4", "3 into 12 is 4"],
    "two-readings": ["6/2(1+2)=9", "1=6÷(1+1)3"],
    "run-or-sum": ["5-3", "9-3-2"],
    "no-equals": ["3+2", "2(3+3)"],
    "two-equals": ["3+2=5=5", "3+2=5+1=6"],
    "two-spots": ["3+2=5 at K; at B"],
    "brackets": ["(3+2=5", "(3+2]=5", "(3+2=5)+1"],
    "no-sign": ["3 2=5", "1 1/2+1/2=2", "2[5]=10"],
    "no-number": ["3+=5", "3+2=", "3+_=5", "9 +"],
    "muddle": ["3+2=()5"],
}


def each(table):
    return [(text, meaning) for meaning, texts in table.items() for text in texts]


def brief(value):
    """A test id that stays short for a 4,000-digit message."""
    return ascii(value)[:40]
