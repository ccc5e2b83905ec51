import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { phone, useSite } from "./support/site.js";

// A link, what is said of it, and the link that is offered instead.
const badLinks = [
  [
    "/blitz?min_rating=-5&max_rating=1100",
    "The lowest rating must be a whole number from 0 to 10,000, not “-5”.",
    "/blitz?max_rating=1100",
  ],
  [
    "/standard?max_moves=two",
    "The most moves must be a whole number from 0 to 10,000, not “two”.",
    "/standard",
  ],
  [
    "/storm?min_rating=1800&max_rating=1200",
    "The lowest rating is above the highest: 1800 to 1200.",
    "/storm",
  ],
  ["/streak?goals=draw,win", "There is no goal “draw”.", "/streak?goals=win"],
  [
    "/puzzle?collection=99&mark=found",
    "Its collection has been deleted, or is not shared with you.",
    "/puzzle",
  ],
  [
    "/puzzle?mark=found",
    "It asks for a player’s “found” chances, but names no collection of games.",
    "/puzzle",
  ],
  ["/puzzle?themes=Mate,frok", "There is no theme “frok”.", "/puzzle?themes=Mate"],
];

describe("a filter in a link", () => {
  const { visit } = useSite();

  it("is told to be wrong in plain words, with the set that is left", () =>
    visit(
      async (user) => {
        const offer = user.page.getByRole("link", { name: "Go on without it" });
        for (const [link, fault, mended] of badLinks) {
          await user.open(link);
          assert.equal(await user.page.getByRole("alert").innerText(), fault);
          assert.equal(await offer.getAttribute("href"), mended);
        }
        await user.checkAccessible();
        await offer.click();
        await user.seesOnBoard(/to move/);
      },
      { ...phone, viewport: { width: 320, height: 640 } },
    ));
});
