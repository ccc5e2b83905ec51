import { Share2, X } from "lucide-preact";
import { api, unwrap } from "../api/client";
import { wholeCollectionLink } from "../filters/query";
import { useAction } from "../ui/action";
import { DialogButton } from "../ui/dialog";
import { type Entries, Form, Select } from "../ui/form";
import { count } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Card } from "../ui/page";
import { IconButton, Notice } from "../ui/parts";
import type { ClassProps } from "./calls";

const route = "/api/v1/classes/{class}/collections/{collection}";

const ofShare = (id: number, collection: number | string) => ({
  params: { path: { class: `${id}`, collection: `${collection}` } },
});

function ShareForm({ group, onChange }: ClassProps) {
  const load = useLoad(() => unwrap(api.GET("/api/v1/collections")));
  const share = (entries: Entries) =>
    unwrap(api.PUT(route, ofShare(group.id, entries.text("collection")))).then(onChange);
  return (
    <Loaded from={load}>
      {({ collections }) => {
        const own = collections.filter(
          ({ id, mine }) => mine && !group.collections.some((it) => it.id === id),
        );
        return own.length === 0 ? (
          <p>
            You have no other collection. <a href="/import">Add your own puzzles</a> to make one.
          </p>
        ) : (
          <Form submit="Share with the class" onSubmit={share}>
            <Select label="Collection" name="collection" hint="Pupils can then see all of it, solutions too.">
              {own.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          </Form>
        );
      }}
    </Loaded>
  );
}

export function SharedCollections({ group, onChange }: ClassProps) {
  const coaching = group.me.role === "coach";
  const { run, error } = useAction();
  const stop = (id: number) => run(() => unwrap(api.DELETE(route, ofShare(group.id, id))).then(onChange));
  if (!coaching && group.collections.length === 0) return null;
  const shareButton = (
    <DialogButton title="Share a collection" label="Share" icon={Share2}>
      {(close) => (
        <ShareForm
          group={group}
          onChange={() => {
            close();
            onChange();
          }}
        />
      )}
    </DialogButton>
  );
  return (
    <Card title="Collections" actions={coaching && shareButton}>
      {group.collections.length === 0 && (
        <p class="muted">Share one for pupils to practise freely. Homework needs no sharing.</p>
      )}
      {group.collections.map(({ id, name, puzzles }) => (
        <div key={id} class="row spread">
          <span class="user-text">
            <a href={wholeCollectionLink(id)}>{name}</a>{" "}
            <span class="muted small">{count(puzzles, "puzzle")}</span>
          </span>
          {coaching && <IconButton icon={X} label={`Stop sharing ${name}`} onClick={() => stop(id)} />}
        </div>
      ))}
      <Notice error={error} />
    </Card>
  );
}
