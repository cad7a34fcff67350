/** Makes a framed page as tall as its content, and as dark as the site. Returns what ends that. */
export function blendIn(frame: HTMLIFrameElement): () => void {
  function fit(): void {
    const page = frame.contentDocument?.documentElement;
    if (!page) return;
    page.style.colorScheme = document.documentElement.classList.contains("dark") ? "dark" : "light";
    frame.style.height = `${Math.ceil(page.getBoundingClientRect().height)}px`;
  }
  const [onTheme, onSize] = [new MutationObserver(fit), new ResizeObserver(fit)];
  onTheme.observe(document.documentElement, { attributeFilter: ["class"] });
  onSize.observe(frame);
  frame.addEventListener("load", () => {
    const { head } = frame.contentDocument as Document;
    // The site has a title and margins of its own.
    head.insertAdjacentHTML(
      "beforeend",
      "<style>body { margin: 0; padding: 0; background: none } h1 { display: none } h2 { margin-top: 0 }</style>",
    );
    fit();
  });
  return () => {
    onTheme.disconnect();
    onSize.disconnect();
  };
}
