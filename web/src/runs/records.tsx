import type { Schema } from "../api/client";
import { gameDate } from "../ui/format";
import { Card } from "../ui/page";
import { Stat } from "../ui/parts";

export function Records({ kind, records }: { kind: Schema["RunKind"]; records: Schema["Records"] }) {
  if (records.days.length === 0) return null;
  return (
    <Card title="Your best scores">
      <dl class="stats">
        <Stat label="Today">{records.best_today}</Stat>
        <Stat label="All time">{records.best}</Stat>
      </dl>
      <table>
        <thead>
          <tr>
            <th scope="col">Day</th>
            <th scope="col" class="number">
              Runs
            </th>
            <th scope="col" class="number">
              Best
            </th>
          </tr>
        </thead>
        <tbody>
          {records.days.map(({ day, runs, best, best_run: run }) => (
            <tr key={day}>
              <th scope="row">
                <a href={`/${kind}?run=${run}`}>{gameDate(day.replaceAll("-", "."))}</a>
              </th>
              <td class="number">{runs}</td>
              <td class="number">{best}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
