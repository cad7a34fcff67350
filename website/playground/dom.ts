export const byId = <Kind extends HTMLElement>(id: string) => document.getElementById(id) as Kind;

export const fieldOf = (form: HTMLFormElement, name: string) =>
  form.querySelector(`[name=${name}]`) as HTMLInputElement;

/** A new element. Strings among its children stay text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
