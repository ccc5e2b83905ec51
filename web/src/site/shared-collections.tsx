import { EyeOff, LibraryBig } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { wholeCollectionLink } from "../filters/query";
import { changeCollection } from "../games/calls";
import { DialogButton } from "../ui/dialog";
import { Form } from "../ui/form";
import { count } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Card } from "../ui/page";

interface Props {
  collection: Schema["Collection"];
  onChanged: () => void;
}

function SharedCollection({ collection: { id, name, owner, mine, puzzles }, onChanged }: Props) {
  const [taken, setTaken] = useState(false);
  const take = () => changeCollection(id, { add_to_library: true }).then(() => setTaken(true));
  const unshare = () => changeCollection(id, { shared: false });
  const told = !mine && " Its owner is told.";
  return (
    <li class="stack tight">
      <p class="user-text">
        <a href={wholeCollectionLink(id)}>{name}</a>{" "}
        <span class="muted small">
          {count(puzzles, "puzzle")} · shared by {owner}
        </span>
      </p>
      <div class="row">
        <DialogButton title={`Add ${name} to the library`} label="Add to the library" icon={LibraryBig}>
          {(close) => (
            <Form submit="Add" onSubmit={() => take().then(close).then(onChanged)}>
              <p class="user-text">
                Its {count(puzzles, "puzzle")} will be drawn for everybody, and rated, with any titles and
                comments but without the games. Later additions will not. To undo this, you would retire each
                puzzle.{told}
              </p>
            </Form>
          )}
        </DialogButton>
        <DialogButton title={`Unshare ${name}`} label="Unshare" icon={EyeOff}>
          {(close) => (
            <Form submit="Stop sharing it" dangerous onSubmit={() => unshare().then(close).then(onChanged)}>
              <p class="user-text">
                Its owner keeps it, and so do classes that it is shared with. For everybody else it is gone,
                from their decks too, but for puzzles that are in the library.{told}
              </p>
            </Form>
          )}
        </DialogButton>
      </div>
      {taken && (
        <p class="notice" data-tone="good" role="status">
          Its puzzles are in the library.
        </p>
      )}
    </li>
  );
}

/** What members share with the whole site, for an administrator to take up or take down. */
export function SharedCollections({ onChanged }: Pick<Props, "onChanged">) {
  const load = useLoad(() => unwrap(api.GET("/api/v1/collections")));
  function changed() {
    load.reload();
    onChanged();
  }
  return (
    <Card title="Shared by members">
      <p class="muted small">
        Anybody can open these, but they join nobody’s ordinary training until you add them to the library.
      </p>
      <Loaded from={load}>
        {({ collections }) => {
          const shared = collections.filter(({ shared, owner }) => shared && owner !== null);
          return shared.length === 0 ? (
            <p>No member shares a collection.</p>
          ) : (
            <ul class="items">
              {shared.map((collection) => (
                <SharedCollection key={collection.id} collection={collection} onChanged={changed} />
              ))}
            </ul>
          );
        }}
      </Loaded>
    </Card>
  );
}
