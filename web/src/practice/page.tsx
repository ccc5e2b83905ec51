import { Hash, Lightbulb, Shuffle } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../api/client";
import { withCheckedFilter } from "../filters/checked-link";
import { filterQuery } from "../filters/query";
import { WorksheetButton } from "../filters/worksheet-button";
import type { Mode } from "../modes/mode";
import { inGroups, loadThemes, type Theme, themes } from "../state/themes";
import { DialogButton } from "../ui/dialog";
import { Field, Form, verbatim } from "../ui/form";
import { grouped } from "../ui/format";
import { Page } from "../ui/page";
import { PuzzlePage } from "./puzzle-page";

/** The id itself, or the one that a link ends in. */
const idIn = (text: string) => text.trim().split(/[?#]/)[0]?.split("/").findLast(Boolean) ?? "-";

function OpenById() {
  const { route } = useLocation();
  async function open(id: string) {
    const puzzle = await unwrap(api.GET("/api/v1/puzzles/{id}", { params: { path: { id } } }));
    route(`/puzzle/${puzzle.id}`);
  }
  return (
    <DialogButton title="Open a puzzle" label="By id" icon={Hash}>
      {() => (
        <Form submit="Open" onSubmit={(entries) => open(idIn(entries.text("id")))}>
          <Field
            label="Puzzle id"
            name="id"
            required
            hint="It is shown with every solution. A link to the puzzle will do too."
            {...verbatim}
          />
        </Form>
      )}
    </DialogButton>
  );
}

function ThemeGroup({ heading, members }: { heading: string; members: Theme[] }) {
  const stocked = members.filter(({ puzzles }) => puzzles > 0);
  const empty = members.filter(({ puzzles }) => puzzles === 0);
  return (
    <section class="stack tight" aria-label={heading}>
      <h2>{heading}</h2>
      <ul class="link-cards">
        {stocked.map(({ name, title, description, puzzles }) => (
          <li key={name}>
            <a class="card" href={`/puzzle${filterQuery({ themes: [name] })}`}>
              <span class="row spread">
                <strong>{title}</strong>
                <span class="muted small">
                  {grouped(puzzles)}
                  <span class="visually-hidden"> to solve.</span>
                </span>
              </span>
              <span class="muted small">{description}</span>
            </a>
          </li>
        ))}
      </ul>
      {empty.length > 0 && (
        <p class="muted small">None here yet: {empty.map(({ title }) => title).join(", ")}.</p>
      )}
    </section>
  );
}

function PracticePage() {
  // The counts grow while games are being mined. If they cannot be had, the old ones will do.
  useEffect(() => void loadThemes().catch(() => {}), []);
  const [search, setSearch] = useState("");
  const found = themes.value.filter(({ title, description }) =>
    `${title} ${description}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const actions = (
    <>
      <a class="button primary" href="/puzzle">
        <Shuffle /> Any puzzle
      </a>
      <OpenById />
      <WorksheetButton />
    </>
  );
  return (
    <Page
      title="Practice"
      lead="Take your time, with hints and no rating. Pick a theme to work on."
      actions={actions}
    >
      <input
        type="search"
        aria-label="Search the themes"
        placeholder="Search the themes"
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {inGroups(found).map(([heading, members]) => (
        <ThemeGroup key={heading} heading={heading} members={members} />
      ))}
      {found.length === 0 && <p class="muted">No theme fits that search.</p>}
    </Page>
  );
}

export const practice: Mode = {
  name: "Practice",
  pages: { "/practice": PracticePage, "/puzzle/:id?": withCheckedFilter(PuzzlePage) },
  card: { icon: Lightbulb, text: "Forks, pins, mates: pick a theme, and take your time." },
  nextPuzzle: "/puzzle",
  hints: true,
  linksPuzzle: true,
};
