/** `<understory-game>`: an iframe of the site that this script came from. */

const NAME = "understory-game";
const EVENTS = ["ready", "turn", "end"];
const script = document.currentScript;
const home = new URL(
  "index.html",
  script instanceof HTMLScriptElement ? script.src : location.href,
);

const unthemed = (address: string) => address.replace(/&theme=[^&#]*/, "");

class UnderstoryGame extends HTMLElement {
  static observedAttributes = ["pack", "seed", "difficulty", "theme", "table", "autostart"];

  readonly #shadow = this.attachShadow({ mode: "open" });
  #frame: HTMLIFrameElement | undefined;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`
      :host { display: block; position: relative; width: 100%; height: 100%; }
      :host([hidden]) { display: none; }
      div { height: 640px; max-height: 100%; }
      iframe { position: absolute; inset: 0; width: 100%; height: 100%; border: 0; }
    `);
    this.#shadow.adoptedStyleSheets = [sheet];
  }

  connectedCallback(): void {
    addEventListener("message", this.#relay);
    this.#load();
  }

  disconnectedCallback(): void {
    removeEventListener("message", this.#relay);
  }

  attributeChangedCallback(): void {
    if (this.#frame && this.isConnected) this.#load();
    this.#sendTheme();
  }

  #load(): void {
    const src = this.#address();
    if (this.#frame && unthemed(src) === unthemed(this.#frame.src)) return;
    this.#frame = Object.assign(document.createElement("iframe"), {
      title: this.title || "Understory",
      loading: "lazy",
      allow: "clipboard-write; web-share; screen-wake-lock",
      src,
      onload: () => this.#sendTheme(),
    });
    // The div gives the element a height where its container has none.
    this.#shadow.replaceChildren(document.createElement("div"), this.#frame);
  }

  /** A new address would start the game again. */
  #sendTheme(): void {
    const theme = this.getAttribute("theme")?.trim() ?? null;
    this.#frame?.contentWindow?.postMessage({ understory: "theme", theme }, "*");
  }

  #address(): string {
    const given = (...names: string[]) =>
      names.flatMap((name) => {
        const value = this.getAttribute(name)?.trim();
        return value ? [[name, value]] : [];
      });
    const place = this.id || [...document.querySelectorAll(NAME)].indexOf(this);
    const query = new URLSearchParams([
      ["slot", `${location.pathname}#${place}`],
      ...given("theme"),
    ]);
    if (!this.hasAttribute("autostart")) query.set("wait", "");
    if (this.hasAttribute("table")) query.set("only", "table");
    const game = new URLSearchParams(given("pack", "seed", "difficulty"));
    return `${home}?${query}#${this.hasAttribute("table") ? "table" : game}`;
  }

  readonly #relay = ({ source, origin, data }: MessageEvent): void => {
    const ours = source === this.#frame?.contentWindow && origin === home.origin;
    if (!ours || !EVENTS.includes(data?.understory)) return;
    this.dispatchEvent(new CustomEvent(data.understory, { detail: data.detail, bubbles: true }));
  };
}

if (!customElements.get(NAME)) customElements.define(NAME, UnderstoryGame);

export {};
