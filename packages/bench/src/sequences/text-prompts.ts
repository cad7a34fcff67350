// The prompts of `bench sequences --model`. They are model-written.

import type { Prompt } from "@artrip/data";

/** The turns alternate, from the user's. A last turn of the assistant's begins the answer, as a base model needs. */
const chat = (turns: string[], answer?: string[]): Prompt => ({
  messages: turns.map((content, at) => ({ role: at % 2 ? "assistant" : "user", content })),
  answer,
});

const SUBJECTS = [
  "a ferry captain",
  "the night market",
  "keeping bees",
  "a flooded cellar",
  "learning the cello",
  "the last tram",
  "a mountain hut",
  "repairing clocks",
];

/** Requests with no one right answer, on which small models loop. */
const openEnded = SUBJECTS.flatMap((subject) => [
  chat([`Write a long story about ${subject}.`]),
  chat([`Write a poem about ${subject}.`]),
  chat([`Give me twenty facts about ${subject}.`, "1."]),
  chat([`Write a conversation between Ida and Raj about ${subject}.`, "Ida:"]),
  chat([`Write a newspaper article about ${subject}.`]),
]);

/** Each has a phrase or a number twice, as real notices do. */
const PASSAGES = [
  "Give 2,500 units in the morning and 2,500 units at night, and never give more than 5,000 units in one day.",
  "The north gate opens at 7:30 on weekdays, the south gate opens at 7:30 on weekends, and both gates close at 19:30.",
  "If the red light is on, do not open the door. If the red light is off, do not open the door until the bell rings.",
  "The tenant shall pay the landlord 1,100 euros a month, and the landlord shall pay the tenant 1,100 euros on leaving.",
  "We walked to the top of the hill, we rested at the top of the hill, and we saw the sea from the top of the hill.",
  "Train 4410 leaves from platform 4 at 14:44, and train 4414 leaves from platform 14 at 16:44.",
];

const CODES = [
  ["account number", "NL20 0020 0020 7781 0020 04"],
  ["order id", "7f3a7f3a-00c1-00c1-9b2e-7f3a00c19b2e"],
  ["link", "https://example.org/docs/v2/docs/v2.1/setup/setup-guide.html?lang=en&fallback=en"],
  ["file path", "/srv/app/releases/app-4.4.1/app/config/app.config.json"],
  ["serial number", "AA-1100-1100-AA-0011-X"],
  ["email address", "anna.anna77@mail.mail-example.org"],
  ["booking code", "QX7-QX7-77QX"],
  ["server address", "192.168.168.192:8080"],
  ["balance", "1,001,001.01 dollars"],
  ["phone number", "+1 555 0155 0155"],
  ["checksum", "e3e3b0b0c44298fc1c14c44298fc1c14"],
  ["download link", "https://files.example.com/2031/03/03/report-2031-03-03.final.final.pdf"],
];

const GROUPS = [
  "Maya 34 Porto, Tom 51 Bergen, Lena 29 Porto, Omar 34 Graz",
  "Ruth 62 Dublin, Ivan 45 Dublin, Noor 23 Dublin, Paul 45 Lyon, Kim 38 Lyon",
  "Sam 19 Turin, Eva 19 Turin, Leo 19 Turin, Zoe 20 Turin",
  "Hugo 70 Quito, Anna 41 Perth, Max 56 Osaka, Rosa 33 Accra, Ali 27 Tunis",
  "Jack 30 York, Jill 30 Bath, John 31 York, Jane 31 Bath",
  "Nina 48 Riga, Carl 25 Oslo, Amy 48 Riga, Dan 66 Bern, Sara 25 Oslo",
].map((group) => group.split(", ").map((person) => person.split(" ")));

const record = ([name, age, city]: string[]) => `{"name": "${name}", "age": ${age}, "city": "${city}"}`;
const row = (cells: string[]) => `| ${cells.join(" | ")} |`;

const onPeople = GROUPS.flatMap((people) => {
  const [first, ...rest] = people;
  const facts = people.map(([name, age, city]) => `${name} is ${age} and lives in ${city}.`).join(" ");
  const list = (some: string[][]) => `[\n${some.map(record).join(",\n")}\n]`;
  const older = [[first[0], "99", first[2]], ...rest];
  return [
    chat([`${facts}\nWrite these people as a JSON list.`, `[\n${record(first)},`], rest.map(record)),
    chat(
      [`${facts}\nMake a table of these people.`, `| Name | Age | City |\n|---|---|---|\n${row(first)}`],
      rest.map(row),
    ),
    chat(
      [facts, list(people), `${first[0]} is 99 now. Write the whole list again.`, `[\n${record(older[0])},`],
      rest.map(record),
    ),
  ];
});

const FIELDS = [
  "width height depth weight",
  "title author year pages price",
  "host port user password timeout",
  "red green blue alpha",
].map((fields) => fields.split(" "));

const code = FIELDS.flatMap((fields) => {
  const [head, assign] = [
    `class Item:\n    def __init__(self, ${fields.join(", ")}):`,
    (name: string) => `self.${name} = ${name}`,
  ];
  const log = (name: string) => `console.log("${name}:", item.${name});`;
  return [
    chat(
      ["Write a Python class that stores its arguments.", `${head}\n        ${assign(fields[0])}`],
      fields.slice(1).map(assign),
    ),
    chat(
      [`Write JavaScript that logs these fields of item: ${fields.join(", ")}.`, log(fields[0])],
      fields.slice(1).map(log),
    ),
  ];
});

const timesTables = [2, 3, 5, 10].map((factor) => {
  const lines = Array.from({ length: 10 }, (_, at) => `${factor} x ${at + 1} = ${factor * (at + 1)}`);
  return chat(
    [`Write the times table of ${factor}, up to 10.`, lines.slice(0, 3).join("\n")],
    lines.slice(3),
  );
});

const TRANSLATIONS = [
  ["The red house is big. The blue house is small. The green house is old.", "Haus", "Haus", "Haus"],
  ["Room 101 costs 110 euros, and room 110 costs 101 euros.", "101", "110", "110", "101"],
  ["I have a dog, you have a dog, and we all have a dog.", "Hund", "Hund", "Hund"],
  ["Call 0800 100 100 today, or call 0800 100 200 tomorrow.", "0800 100 100", "0800 100 200"],
];

export const BUILT_IN_PROMPTS: Prompt[] = [
  ...openEnded,
  ...PASSAGES.flatMap((passage) => {
    const [start, rest] = [passage.slice(0, passage.indexOf(" ")), passage.slice(passage.indexOf(" "))];
    return [
      chat([`Repeat this text exactly: ${passage}`, start], [rest]),
      chat([`The notice says: "${passage}" What does the notice say?`, `The notice says: "${start}`], [rest]),
    ];
  }),
  ...CODES.map(([name, value]) =>
    chat([`Your ${name} is ${value}. What is your ${name}?`, `My ${name} is`], [value]),
  ),
  ...onPeople,
  ...code,
  ...timesTables,
  ...TRANSLATIONS.map(([text, ...parts]) => chat([`Translate English to German: ${text}`], parts)),
  ...PASSAGES.slice(0, 4).map((passage) => chat([`Summarize: ${passage}`])),
];
