import type { ComponentChildren } from "preact";
import "./losses.css";
import { t } from "../words/words";

/** A line that does not apply is `false`. */
export type Lines = (string | false)[];

function Part({ heading, lines }: { heading: string; lines: Lines }) {
  const shown = lines.filter(Boolean);
  return shown.length === 0 ? null : (
    <div class="stack tight">
      <h3>{heading}</h3>
      <ul class="losses user-text" aria-label={heading}>
        {shown.map((line, place) => (
          <li key={place}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

/** For a dialog that asks before something is deleted. */
export function Losses({ goes, stays = [] }: { goes: Lines; stays?: Lines }) {
  return (
    <>
      <Part heading={t("page.ui.losses.what_goes_heading")} lines={goes} />
      <Part heading={t("page.ui.losses.what_stays_heading")} lines={stays} />
    </>
  );
}

/** A way to lose less. */
export function Alternative({ children }: { children: ComponentChildren }) {
  return <div class="alternative stack tight">{children}</div>;
}
