import { Target } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { filterQuery } from "../filters/query";
import { themeNamed } from "../state/themes";
import { count } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Card } from "../ui/page";

const shownAtFirst = 8;

const drill = (theme: string) => `/blitz${filterQuery({ themes: [theme] })}`;

function StrengthTable({ themes }: Schema["Strengths"]) {
  const [all, setAll] = useState(false);
  if (themes.length === 0) return <p class="muted">Solve a few more puzzles to see your strengths.</p>;
  return (
    <>
      <table class="strengths">
        <thead>
          <tr>
            <th>Weakest first</th>
            <th>Solved</th>
            <th class="number">Performance</th>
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
      <p class="muted small">
        Performance is the rating that your rated attempts suggest. Choose a theme to drill it, unrated.
      </p>
      {!all && themes.length > shownAtFirst && (
        <button type="button" class="button" onClick={() => setAll(true)}>
          Show all {count(themes.length, "theme")}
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
      <Target /> Drill: {themeNamed(weakest).title}
    </a>
  );
  return (
    <Card title="Strength by theme" actions={offer}>
      <Loaded from={strengths}>{({ themes }) => <StrengthTable themes={themes} />}</Loaded>
    </Card>
  );
}
