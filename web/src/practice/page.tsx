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
import { enumerated } from "../ui/format";
import { Page } from "../ui/page";
import { onlySpoken } from "../ui/parts";
import { locale, rich, t } from "../words/words";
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
    <DialogButton
      title={t("page.practice.open_a_puzzle_title")}
      label={t("page.practice.by_id_button")}
      icon={Hash}
    >
      {() => (
        <Form submit={t("page.practice.open_button")} onSubmit={(entries) => open(idIn(entries.text("id")))}>
          <Field
            label={t("page.practice.puzzle_id_label")}
            name="id"
            required
            hint={t("page.practice.shown_every_solution_link_hint")}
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
                  {rich("page.practice.puzzles_to_solve", { puzzles, spoken: onlySpoken })}
                </span>
              </span>
              <span class="muted small">{description}</span>
            </a>
          </li>
        ))}
      </ul>
      {empty.length > 0 && (
        <p class="muted small">
          {t("page.practice.empty_themes", { themes: enumerated(empty.map(({ title }) => title)) })}
        </p>
      )}
    </section>
  );
}

function PracticePage() {
  // The counts grow while games are being mined. If they cannot be had, the old ones will do.
  useEffect(() => void loadThemes().catch(() => {}), []);
  const [search, setSearch] = useState("");
  const found = themes.value.filter(({ title, description }) =>
    `${title} ${description}`.toLocaleLowerCase(locale).includes(search.trim().toLocaleLowerCase(locale)),
  );
  const actions = (
    <>
      <a class="button primary" href="/puzzle">
        <Shuffle /> {t("page.practice.any_puzzle_button")}
      </a>
      <OpenById />
      <WorksheetButton />
    </>
  );
  return (
    <Page
      title={t("page.practice.practice_title")}
      lead={t("page.practice.take_time_hints_no_lead")}
      actions={actions}
    >
      <input
        type="search"
        aria-label={t("page.practice.search_the_themes_spoken")}
        placeholder={t("page.practice.search_the_themes_placeholder")}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {inGroups(found).map(([heading, members]) => (
        <ThemeGroup key={heading} heading={heading} members={members} />
      ))}
      {found.length === 0 && <p class="muted">{t("page.practice.no_theme_fits_search")}</p>}
    </Page>
  );
}

export const practice: Mode = {
  name: t("page.practice.mode_name"),
  pages: { "/practice": PracticePage, "/puzzle/:id?": withCheckedFilter(PuzzlePage) },
  card: { icon: Lightbulb, text: t("page.practice.mode_card_text") },
  nextPuzzle: "/puzzle",
  hints: true,
  linksPuzzle: true,
};
