import { Target } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { filterQuery } from "../filters/query";
import { themeNamed } from "../state/themes";
import { Loaded, useLoad } from "../ui/load";
import { Card } from "../ui/page";
import { t } from "../words/words";

const shownAtFirst = 8;

const drill = (theme: string) => `/blitz${filterQuery({ themes: [theme] })}`;

function StrengthTable({ themes }: Schema["Strengths"]) {
  const [all, setAll] = useState(false);
  if (themes.length === 0) return <p class="muted">{t("page.profile.strengths.solve_few_more_puzzles")}</p>;
  return (
    <>
      <table class="strengths">
        <thead>
          <tr>
            <th>{t("page.profile.strengths.weakest_first_column")}</th>
            <th>{t("page.profile.strengths.solved_column")}</th>
            <th class="number">{t("page.profile.strengths.performance_column")}</th>
          </tr>
        </thead>
        <tbody>
          {themes.slice(0, all ? undefined : shownAtFirst).map(({ theme, attempts, solved, performance }) => (
            <tr key={theme}>
              <th scope="row">
                <a href={drill(theme)}>{themeNamed(theme).title}</a>
              </th>
              <td>
                <div class="share">
                  <progress aria-hidden="true" max={attempts} value={solved} />
                  {solved} / {attempts}
                </div>
              </td>
              <td class="number">{Math.round(performance)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted small">{t("page.profile.strengths.performance_rating_rated_attempts")}</p>
      {!all && themes.length > shownAtFirst && (
        <button type="button" class="button" onClick={() => setAll(true)}>
          {t("page.profile.strengths.show_all_themes_button", { themes: themes.length })}
        </button>
      )}
    </>
  );
}

export function Strengths() {
  const strengths = useLoad(() => unwrap(api.GET("/api/v1/me/themes")));
  const weakest = strengths.data?.weakest;
  const offer = weakest && (
    <a class="button primary" href={drill(weakest)}>
      <Target /> {t("page.profile.strengths.drill_title_button", { title: themeNamed(weakest).title })}
    </a>
  );
  return (
    <Card title={t("page.profile.strengths.strength_by_theme_title")} actions={offer}>
      <Loaded from={strengths}>{({ themes }) => <StrengthTable themes={themes} />}</Loaded>
    </Card>
  );
}
