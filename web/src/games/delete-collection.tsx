import { Download, Trash2 } from "lucide-preact";
import { DownloadDataButton } from "../account/download-data";
import { api, type Schema, unwrap } from "../api/client";
import { saveFile } from "../files/save";
import { useAction } from "../ui/action";
import { DialogButton } from "../ui/dialog";
import { Form } from "../ui/form";
import { count, listed } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { type Lines, Losses } from "../ui/losses";
import { Notice } from "../ui/parts";
import { ofCollection } from "./calls";

// A larger collection can only be had as a part of all the user's data.
const largestDownload = 1000;

interface Props {
  collection: Schema["Collection"];
  onDeleted: () => void;
}

type AllLosses = Schema["CollectionLosses"] & Schema["DeckLosses"];

async function loadLosses(id: number): Promise<AllLosses> {
  const params = ofCollection(id);
  const [losses, { decks }] = await Promise.all([
    unwrap(api.GET("/api/v1/collections/{collection}/losses", { params })),
    unwrap(api.GET("/api/v1/collections/{collection}/decks", { params })),
  ]);
  return { ...losses, decks };
}

const whatGoes = ({ puzzles, games, linked_accounts: linked, decks, ...others }: AllLosses): Lines => [
  `The collection and its ${count(puzzles, "puzzle")}.`,
  games > 0 && `${count(games, "game and its review", "games and their reviews")}.`,
  linked.length > 0 && `The daily fetch of ${listed(linked)}.`,
  ...decks.map(
    ({ name, size, lost }) =>
      `Your deck ${name} ${lost === size ? "will be emptied" : `will lose ${lost} of its ${size} puzzles`}.`,
  ),
  others.other_users > 0 &&
    `${count(others.others_deck_puzzles, "puzzle")} from the decks of ${count(others.other_users, "other person", "other people")}.`,
];

const whatStays = ({ puzzles, in_homework: inHomework }: AllLosses): Lines => [
  inHomework > 0 && `${count(inHomework, "puzzle")} in homework that is already set.`,
  puzzles > 0 && "A position that somebody has tried stays in that person’s history.",
];

function Question({ collection: { id, name, puzzles }, onDeleted }: Props) {
  const load = useLoad(() => loadLosses(id));
  const { run, busy, error } = useAction();
  async function download() {
    const body = { collection: id, format: "pgn" } as const;
    saveFile(await unwrap(api.POST("/api/v1/downloads", { body, parseAs: "blob" })), `${name}.pgn`);
  }
  const downloadButton =
    puzzles > largestDownload ? (
      <DownloadDataButton />
    ) : (
      <button type="button" class="button" aria-disabled={busy} onClick={() => run(download)}>
        <Download /> Download its puzzles first
      </button>
    );
  const erase = () =>
    unwrap(api.DELETE("/api/v1/collections/{collection}", { params: ofCollection(id) })).then(onDeleted);
  return (
    <Loaded from={load}>
      {(losses) => (
        <Form submit="Delete" dangerous onSubmit={erase} beside={losses.puzzles > 0 && downloadButton}>
          <Losses goes={whatGoes(losses)} stays={whatStays(losses)} />
          <Notice error={error} />
        </Form>
      )}
    </Loaded>
  );
}

export function DeleteCollectionButton({ collection, onDeleted }: Props) {
  return (
    <DialogButton title={`Delete ${collection.name}`} icon={Trash2}>
      {(close) => (
        <Question
          collection={collection}
          onDeleted={() => {
            close();
            onDeleted();
          }}
        />
      )}
    </DialogButton>
  );
}
