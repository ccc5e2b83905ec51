import { Hash, Shuffle } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../api/client";
import { filterQuery } from "../filters/query";
import { WorksheetButton } from "../filters/worksheet-button";
import { themes } from "../state/themes";
import { DialogButton } from "../ui/dialog";
import { Field, Form, verbatim } from "../ui/form";
import { Page } from "../ui/page";

function OpenById() {
  const { route } = useLocation();
  async function open(id: string) {
    const puzzle = await unwrap(api.GET("/api/v1/puzzles/{id}", { params: { path: { id } } }));
    route(`/puzzle/${puzzle.id}`);
  }
  return (
    <DialogButton title="Open a puzzle" label="By id" icon={Hash}>
      {() => (
        <Form submit="Open" onSubmit={(entries) => open(entries.text("id").trim())}>
          <Field label="Puzzle id" name="id" required hint="It is shown with every solution." {...verbatim} />
        </Form>
      )}
    </DialogButton>
  );
}

export function PracticePage() {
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
      <ul class="link-cards">
        {found.map(({ name, title, description }) => (
          <li key={name}>
            <a class="card" href={`/puzzle${filterQuery({ themes: [name] })}`}>
              <strong>{title}</strong>
              <span class="muted small">{description}</span>
            </a>
          </li>
        ))}
      </ul>
      {found.length === 0 && <p class="muted">No theme fits that search.</p>}
    </Page>
  );
}
