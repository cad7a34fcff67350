// Makes 100 clips for Whisper, and a prompts.json for `bench sequences --prompts`. The sentences are model-written.
// Usage: node make-clips.mjs FOLDER VOICE. It needs sox, espeak-ng and piper (pip install piper-tts).
// VOICE is en_US-ljspeech-medium.onnx, from rhasspy/piper-voices on the Hugging Face hub.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const SPOKEN = [
  "Mind the gap.",
  "Let it snow.",
  "The office is closed today.",
  "I want to see the manager.",
  "Turn left at the next corner.",
  "Good morning everyone.",
  "Please hold the line.",
  "We are almost there.",
  "Put your hands in the air.",
  "Nobody knows the answer to that question.",
];
const GARBLED = [
  "Please stand clear of the doors.",
  "Thank you very much.",
  "Row your boat down the river.",
  "We will not go home.",
  "Breathe in and breathe out.",
  "This is only a test.",
  "Happy birthday to you.",
  "Can anybody hear me?",
  "Keep your hands on the wheel.",
  "The next train is late.",
];
const FORMAT = ["-r", "16000", "-c", "1", "-b", "16"];

const [folder, voice] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
const prompts = [];

/** `-R` makes sox's noise the same in every run. */
function addClip(source, effects, answer, input) {
  const audio = `${answer ? "speech-" : ""}${prompts.length}.wav`;
  execFileSync("sox", ["-R", "-V1", ...source, ...FORMAT, join(folder, audio), ...effects.split(" ")], {
    input,
  });
  prompts.push({ audio, answer });
}

function addGarbled(text, language, effects) {
  const speech = execFileSync("espeak-ng", ["-v", language, "-s", "140", "--stdout", text]);
  addClip(["-t", "wav", "-"], effects, undefined, speech);
}

const spoken = SPOKEN.map((input, index) => {
  const file = join(folder, `sentence-${index}.wav`);
  execFileSync("piper", ["-m", voice, "-f", file, "--noise-scale", "0", "--noise-w-scale", "0"], { input });
  return file;
});
const textOf = (order, sentences) => order.map((index) => sentences[index]).join(" ");

for (const index of SPOKEN.keys()) {
  // Speech that truly repeats itself, alone and as a refrain.
  const refrain = [1, 0, 0, 2, 0, 0].map((step) => (index + step) % SPOKEN.length);
  for (const order of [...[2, 3, 4, 6].map((times) => new Array(times).fill(index)), refrain]) {
    addClip(
      order.map((at) => spoken[at]),
      "pad 0.3 0.5",
      textOf(order, SPOKEN),
    );
  }

  // Sounds with no words to find: silence, noise, and speech that is backwards or not English.
  addClip(
    ["-n"],
    index === 0
      ? "trim 0 30"
      : `synth 30 ${["white", "pink", "brown"][index % 3]}noise vol ${index ** 3 / 1000}`,
  );
  addClip(["-n"], `synth 25 pinknoise tremolo ${index + 1} 100 bandpass ${300 + 150 * index} 200`);
  addGarbled(textOf(refrain, GARBLED), "en-us", "reverse");
  addGarbled(textOf(refrain, GARBLED), ["fi", "hu", "tr", "pl", "sw"][index % 5], "reverb 90 speed 0.8");
  addGarbled("la ba da na ma ha ".repeat(index + 3), "en-us", `pitch ${100 * index} reverb 80`);
}
writeFileSync(join(folder, "prompts.json"), JSON.stringify(prompts, null, 1));
