import { Command, CommanderError } from "commander";
import { refuseLostValues } from "./flags/twice";
import { note, print } from "./output/terminal";

/** Runs the command line with the commands that `define` adds, and sets the exit status. */
export async function runProgram(name: string, define: (program: Command) => void): Promise<void> {
  let help = "";
  const program = new Command(name)
    .configureOutput({ writeOut: (text) => (help += text), writeErr: (text) => note(text.trimEnd()) })
    .exitOverride();
  define(program);
  refuseLostValues(program);

  // `print` reports its own failures, and work goes on when nobody reads its notes.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);

  async function run(): Promise<void> {
    try {
      await program.parseAsync();
    } catch (error) {
      if (!(error instanceof CommanderError)) throw error;
      await print(help);
      process.exitCode = error.exitCode === 0 ? 0 : 2;
    }
  }

  await run().catch(({ name, message, stack, syscall }: NodeJS.ErrnoException) => {
    const speaksForItself = name === "InputError" || name === "RunnerError" || syscall;
    note(speaksForItself ? `error: ${message}` : String(stack));
    process.exitCode = name === "InputError" ? 2 : 1;
  });
}
