// Compiles the kernels with and without FMA, into a module that any bundler can take as it is.
import { mkdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

async function compile(features) {
  let binary;
  const flags = [
    "-O3",
    "--noAssert",
    "--runtime",
    "minimal",
    "--use",
    "abort=",
    "--debug",
    "--enable",
    features,
  ];
  // Two pages short of 4 GiB, so that no address past the last block wraps around to 0.
  const limits = ["--maximumMemory", "65534"];
  // Threads join a memory that is in use, so starting an instance must write nothing but constants to it.
  const memory = ["--importMemory", "--zeroFilledMemory", "--noExportMemory"];
  // These warn of vectors in JavaScript and of 64-bit memory, and neither occurs.
  const quiet = ["--disableWarning", "112", "--disableWarning", "201"];
  const { error } = await asc.main(
    ["assembly/index.ts", "--outFile", "kernels.wasm", ...flags, ...limits, ...memory, ...quiet],
    {
      stderr: process.stderr,
      writeFile: (_name, contents) => {
        binary = contents;
      },
    },
  );
  if (error) throw error;
  return Buffer.from(binary).toString("base64");
}

mkdirSync("src/generated", { recursive: true });
writeFileSync(
  "src/generated/binaries.ts",
  `export const PLAIN: string = "${await compile("simd")}";\n` +
    `export const WITH_FMA: string = "${await compile("simd,relaxed-simd")}";\n`,
);
