import { describe, it } from "node:test";
import { exercises, signUp } from "./support/club.js";
import { phone, useSite } from "./support/site.js";

describe("shared collections", () => {
  const { server, visit } = useSite({ empty: true });

  it("are found from the menu, and an administrator takes one up or down", async () => {
    await visit(async (member) => {
      await signUp(member, "quennell");
      const { collection } = await member.call("POST", "imports", { text: exercises, name: "Lessons" });
      await member.call("PATCH", `collections/${collection}`, { shared: true });
    });
    await visit(async (guest) => {
      await guest.open("/blitz");
      await guest.seesHeading("No puzzles yet");
      await guest.train("Shared collections");
      await guest.sees("2 puzzles · shared by quennell");
      await guest.checkAccessible();
      await guest.page.getByRole("main").getByRole("link", { name: "Practice" }).click();
      await guest.sees(/Back rank|Corner/);

      await visit(async (admin) => {
        await admin.becomeAdministrator(server, "orla");
        await admin.sees("Everybody can train on 0 puzzles.");
        await admin.press("Add to the library");
        await admin.checkAccessible();
        await admin.press("Add");
        await admin.sees("Everybody can train on 2 puzzles.");
        await admin.checkAccessible();
        await admin.press("Unshare");
        await admin.press("Stop sharing it");
        await admin.sees("No member shares a collection.");
      }, phone);

      await guest.page.reload();
      await guest.seesError("Its collection has been deleted, or is not shared with you.");
      await guest.train("Shared collections");
      await guest.seesHeading("Nothing is shared yet");
      await guest.open("/blitz");
      await guest.seesOnBoard(/to move/);
    }, phone);
  });
});
