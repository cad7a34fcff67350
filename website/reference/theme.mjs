import { MarkdownTheme } from "typedoc-plugin-markdown";

/** The fields of an argument that is an object of options. They are spelt out on the function's own page. */
export function fieldsOf({ name, type }) {
  const isSpeltOut =
    ["options", "settings", "request"].includes(name) || type.reflection?.comment?.hasModifier("@expand");
  return (type.declaration ?? (isSpeltOut ? type.reflection : undefined))?.children ?? [];
}

/** Shows a function's arguments as one list, with each option's meaning beside its name. */
export class ReferenceTheme extends MarkdownTheme {
  getRenderContext(page) {
    const context = super.getRenderContext(page);
    function item(part, indent) {
      const { name, flags, type, comment, signatures } = part;
      const meaning = context.helpers.getCommentParts((comment ?? signatures?.[0].comment)?.summary ?? []);
      const isOptional = flags.isOptional || part.defaultValue !== undefined;
      const kind = type?.declaration?.children
        ? "`object`"
        : type
          ? context.partials.someType(type)
          : "`function`";
      const lines = [`**${name}**${isOptional ? " (optional)" : ""}: ${kind}`, meaning]
        .filter(Boolean)
        .join("\\\n");
      return `${indent}- ${lines.replaceAll("\n", `\n${indent}  `)}`;
    }
    context.partials.parametersList = (parameters) =>
      parameters
        .flatMap((parameter) => [
          item(parameter, ""),
          ...fieldsOf(parameter).map((field) => item(field, "  ")),
        ])
        .join("\n");
    return context;
  }
}
