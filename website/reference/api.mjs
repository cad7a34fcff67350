// A page for every export, from its doc comment.

import { join, relative } from "node:path";
import { Application, Converter, ReflectionKind } from "typedoc";
import { load as loadMarkdown, MarkdownPageEvent } from "typedoc-plugin-markdown";
import { MODULES, PAGES, ROOT } from "../contents.mjs";
import { withImports } from "./examples.mjs";
import { fieldsOf, ReferenceTheme } from "./theme.mjs";

const OPTIONS = {
  name: "AR-Trip",
  entryPoints: MODULES.map(({ source }) => source),
  tsconfig: join(ROOT, "tsconfig.json"),
  // The type checker has a command of its own.
  skipErrorChecking: true,
  plugin: [loadMarkdown],
  out: join(PAGES, "reference"),
  theme: "reference",
  readme: "none",
  sort: ["source-order"],
  entryFileName: "index",
  excludeScopesInPaths: true,
  groupOrder: ["Functions", "Classes", "*"],
  hidePageHeader: true,
  hideBreadcrumbs: true,
  pageTitleTemplates: { member: ({ rawName }) => rawName.replace(/<.*/, "") },
  useCodeBlocks: true,
  indexFormat: "table",
  disableSources: true,
  excludeInternal: true,
  excludeExternals: true,
  excludePrivate: true,
  useFirstParagraphOfCommentAsSummary: true,
  validation: { notDocumented: true, notExported: true, invalidLink: true, invalidPath: true },
};

const VALUES = ReflectionKind.Function | ReflectionKind.Class | ReflectionKind.Variable;
const packageOf = (module) => module.name.split("/")[1];

function moduleOf(reflection) {
  return reflection.kindOf(ReflectionKind.Module) ? reflection : moduleOf(reflection.parent);
}

/** Gives examples their imports, and links to the repository's files their pages. */
function completeComment(reflection, project) {
  const { comment } = reflection;
  for (const part of comment.summary.filter(({ kind }) => kind === "relative-link")) {
    const file = relative(ROOT, project.files.resolvePath(part.target));
    Object.assign(part, {
      kind: "text",
      text: `/${file}${part.targetAnchor ? `#${part.targetAnchor}` : ""}`,
    });
  }
  for (const part of comment.getTags("@example").flatMap(({ content }) => content)) {
    const own = moduleOf(reflection);
    const modules = [
      own,
      ...project.children.filter((other) => other !== own && packageOf(other) === packageOf(own)),
    ];
    const exported = modules.map((module) => ({
      name: module.name,
      exports: module.getChildrenByKind(VALUES).map(({ name }) => name),
    }));
    part.text = part.text.replace(/(?<=^```js\n).*/s, (code) => withImports(code, exported));
  }
}

function faultsOf({ name, signatures }) {
  const faults = signatures.some(({ comment }) => comment?.getTag("@example"))
    ? []
    : [`${name} has no @example.`];
  for (const parameter of signatures.flatMap(({ parameters = [] }) => parameters)) {
    if (!parameter.comment && fieldsOf(parameter).length === 0)
      faults.push(`${name} has no @param for ${parameter.name}.`);
  }
  return faults;
}

/** Writes the pages, and returns each module with its functions and classes. It throws if a doc comment is lacking. */
export async function writeApiPages() {
  const app = await Application.bootstrapWithPlugins(OPTIONS);
  app.renderer.defineTheme("reference", ReferenceTheme);
  // A package's README brings its own title.
  app.renderer.on(MarkdownPageEvent.END, (page) => {
    page.contents = page.contents.replace(/^# .*\n+(?=# )/, "");
  });
  app.converter.on(Converter.EVENT_RESOLVE_END, ({ project }) => {
    for (const reflection of Object.values(project.reflections))
      if (reflection.comment) completeComment(reflection, project);
  });
  const project = await app.convert();
  app.validate(project);
  for (const fault of project.getReflectionsByKind(ReflectionKind.Function).flatMap(faultsOf))
    app.logger.warn(fault);
  await app.generateOutputs(project);
  if (app.logger.hasWarnings() || app.logger.hasErrors()) process.exitCode = 1;

  return MODULES.map(({ name }) => {
    const folder = `/reference/${name.replace("@artrip/", "")}/`;
    const members = project
      .getChildByName([name])
      .getChildrenByKind(ReflectionKind.Function | ReflectionKind.Class);
    return {
      name,
      link: folder,
      members: members.map((member) => ({
        name: member.name,
        link: `${folder}${member.kindOf(ReflectionKind.Class) ? "classes" : "functions"}/${member.name}`,
        options: (member.signatures?.[0].parameters ?? []).flatMap(fieldsOf).map(({ name }) => name),
      })),
    };
  });
}
