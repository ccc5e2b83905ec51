// The shared styles come first, so that each page's own can refine them.
import "./styles/fonts.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/content.css";
import "./shell/shell.css";
import { render } from "preact";
import { App } from "./shell/app";
import { catalogue, t } from "./words/words";

document.documentElement.lang = catalogue.language;
document.querySelector('meta[name="description"]')?.setAttribute("content", t("page.main.site_description"));

// Or it would be fetched with the first move, when the connection may be gone.
void document.fonts.load("1em Figurines", "♘").catch(console.error);

const root = document.getElementById("app");
if (root) render(<App />, root);
