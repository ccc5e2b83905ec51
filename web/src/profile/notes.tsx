import { useState } from "preact/hooks";
import { api, unwrap } from "../api/client";
import { PositionCard } from "../board/position-card";
import { fromNow } from "../ui/format";
import { useLoad } from "../ui/load";
import { Card } from "../ui/page";
import { t } from "../words/words";

const notesAtATime = 12;

/** Nothing at all if the user has written none. */
export function Notes() {
  const notes = useLoad(() => unwrap(api.GET("/api/v1/me/notes"))).data?.notes ?? [];
  const [shown, setShown] = useState(notesAtATime);
  if (notes.length === 0) return null;
  return (
    <Card title={t("page.profile.notes.my_notes_title")}>
      <ul class="position-cards">
        {notes.slice(0, shown).map(({ puzzle, fen, setup, text, at }) => (
          <PositionCard key={puzzle} href={`/puzzle/${puzzle}`} title={text} fen={fen} setup={setup}>
            <p class="muted small">{fromNow(at)}</p>
          </PositionCard>
        ))}
      </ul>
      {notes.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + notesAtATime)}>
          {t("page.profile.notes.show_earlier_button")}
        </button>
      )}
    </Card>
  );
}
