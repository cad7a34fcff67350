// Names each guide by its heading, requires an example of every function, and ships what equations need.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { Application, Converter, JSX, ReflectionKind, Renderer } from "typedoc";

export function load(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const guide of project.documents ?? []) guide.name = /^# (.*)/.exec(guide.content[0].text)[1];
  });
  app.on(Application.EVENT_VALIDATE_PROJECT, (project) => {
    for (const { name, signatures } of project.getReflectionsByKind(ReflectionKind.Function)) {
      if (!signatures.some(({ comment }) => comment?.getTag("@example")))
        app.logger.error(`${name} has no @example.`);
    }
  });
  app.renderer.hooks.on("head.end", (context) =>
    JSX.createElement("link", { rel: "stylesheet", href: context.relativeURL("assets/katex/katex.min.css") }),
  );
  app.renderer.on(Renderer.EVENT_END, ({ outputDirectory }) => {
    for (const part of ["katex.min.css", "fonts"]) {
      cpSync(join("node_modules/katex/dist", part), join(outputDirectory, "assets/katex", part), {
        recursive: true,
      });
    }
  });
}
