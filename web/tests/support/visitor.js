import assert from "node:assert/strict";
import axe from "axe-core";

export const password = "correct horse";

/** Someone at the site, with the steps that tests have in common. Each step waits for what it needs. */
export class Visitor {
  constructor(page) {
    this.page = page;
  }

  open = (path) => this.page.goto(path);
  button = (name) => this.page.getByRole("button", { name, exact: true });
  press = (name) => this.button(name).click();
  follow = (name) => this.page.getByRole("link", { name, exact: true }).click();
  choose = (name) => this.page.getByRole("radio", { name, exact: true }).check();
  field = (label) => this.page.getByLabel(label, { exact: true });
  sees = (text) => this.page.getByText(text).filter({ visible: true }).first().waitFor();
  seesHeading = (name) => this.page.getByRole("heading", { name, exact: true }).waitFor();
  seesError = (text) => this.page.getByRole("alert").filter({ hasText: text }).waitFor();
  moves = (list) => this.page.getByRole("list", { name: list, exact: true });
  board = () => this.page.getByRole("img", { name: /^Chessboard/ });
  seesOnBoard = (pieces) => this.page.getByRole("img", { name: pieces }).waitFor();

  /** The lines of a deleting dialog under "What goes" or "What stays". */
  async losses(heading) {
    const list = this.page.getByRole("dialog").getByRole("list", { name: heading });
    await list.waitFor();
    return list.getByRole("listitem").allInnerTexts();
  }

  /** Calls the API as this visitor, to set a scene. A refusal fails the test. */
  async call(method, path, data = {}) {
    const answer = await this.page.request.fetch(`/api/v1/${path}`, {
      method,
      headers: { "Tactix-Notation": "figurines" },
      data: method === "GET" ? undefined : data,
    });
    assert.ok(answer.ok(), `${method} ${path}: ${await answer.text()}`);
    return answer.json();
  }

  /** Waits for the figure under a label. */
  seesStat = (label, value) =>
    this.page
      .locator(`dt:text-is("${label}") + dd`)
      .filter({ hasText: new RegExp(`^${value}\\b`) })
      .waitFor();

  /** Goes by the header's menu. */
  async train(name) {
    await this.page.getByRole("button", { name: /^Train/ }).click();
    await this.page.locator("#train-menu").getByRole("link", { name }).click();
  }

  async fill(fields) {
    for (const [label, value] of Object.entries(fields)) await this.field(label).fill(value);
  }

  async type(...moves) {
    for (const move of moves) {
      await this.field("Type your move").fill(move);
      await this.page.keyboard.press("Enter");
      await this.page.waitForFunction(() => !document.querySelector(".move-input input")?.value);
    }
  }

  /** The middle of a square, once it is the visitor's turn. */
  async centre(square) {
    await this.page.locator('.trainer-board[data-ready="true"]').waitFor();
    const box = await this.page.locator("cg-board").boundingBox();
    const flipped = await this.page.locator(".orientation-black").count();
    const along = (index) => ((flipped ? 7 - index : index) + 0.5) * (box.width / 8);
    return [box.x + along("abcdefgh".indexOf(square[0])), box.y + along(8 - Number(square[1]))];
  }

  async drag(from, to) {
    const { mouse } = this.page;
    await mouse.move(...(await this.centre(from)));
    await mouse.down();
    await mouse.move(...(await this.centre(to)), { steps: 3 });
    await this.page.locator("piece.dragging").waitFor();
    await mouse.up();
    await this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 20)));
  }

  click = async (square) => this.page.mouse.click(...(await this.centre(square)));
  tap = async (square) => this.page.touchscreen.tap(...(await this.centre(square)));

  async register(name) {
    await this.open("/register");
    await this.fill({ Name: name, Password: password });
    await this.press("Register");
    await this.seesHeading(name);
  }

  /** Follows the link that a server with no administrator has logged. */
  async becomeAdministrator(server, name) {
    await this.open(server.log.match(/http\S+\/setup#\w+/)[0]);
    await this.fill({ Name: name, Password: password });
    await this.press("Become the administrator");
    await this.seesHeading("Manage the site");
  }

  /** Presses a button or link, and gives the file that comes. */
  async download(control) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), control.click()]);
    const chunks = [];
    for await (const chunk of await download.createReadStream()) chunks.push(chunk);
    return Buffer.concat(chunks);
  }

  /** No fault that axe can find, and nothing wider than the window. */
  async checkAccessible() {
    await this.page.locator(".loading").first().waitFor({ state: "detached" });
    if (await this.page.evaluate(() => !window.axe)) await this.page.evaluate(axe.source);
    const faults = await this.page.evaluate(async () => {
      const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
      const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      const { scrollWidth, clientWidth } = document.documentElement;
      return scrollWidth > clientWidth ? [...found, `${scrollWidth} px wide`] : found;
    });
    assert.deepEqual(faults, [], `${this.page.url()}: ${faults.join("\n")}`);
  }
}
