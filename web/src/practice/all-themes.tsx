import { useState } from "preact/hooks";
import { filterQuery } from "../filters/query";
import { inGroups, type Theme, themes } from "../state/themes";
import { enumerated } from "../ui/format";
import { onlySpoken } from "../ui/parts";
import { locale, rich, t } from "../words/words";

function ThemeGroup({ heading, members }: { heading: string; members: Theme[] }) {
  const stocked = members.filter(({ puzzles }) => puzzles > 0);
  const empty = members.filter(({ puzzles }) => puzzles === 0);
  return (
    <section class="stack tight" aria-label={heading}>
      <h3>{heading}</h3>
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

/** Every theme, on the path or not, for whoever knows what they want. */
export function AllThemes() {
  const [search, setSearch] = useState("");
  const found = themes.value.filter(({ title, description }) =>
    `${title} ${description}`.toLocaleLowerCase(locale).includes(search.trim().toLocaleLowerCase(locale)),
  );
  return (
    <details>
      <summary>{t("page.practice.all_themes_heading")}</summary>
      <div class="stack" style={{ marginTop: 10 }}>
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
      </div>
    </details>
  );
}
