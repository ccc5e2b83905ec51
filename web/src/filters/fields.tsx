import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, unwrap } from "../api/client";
import { inGroups, themes } from "../state/themes";
import { Field, Select } from "../ui/form";
import { useLoad } from "../ui/load";
import { describeGoals, everyGoal, type Filter, markNames } from "./query";

interface ChoiceProps {
  label: string;
  name: string;
  none?: string;
  initial: string | number | undefined;
  onChange?: (value: string) => void;
  children: ComponentChildren;
}

function Choice({ label, name, none = "Any", initial = "", onChange, children }: ChoiceProps) {
  const [value, setValue] = useState(String(initial));
  function choose(chosen: string) {
    setValue(chosen);
    onChange?.(chosen);
  }
  return (
    <Select label={label} name={name} value={value} onChange={(event) => choose(event.currentTarget.value)}>
      <option value="">{none}</option>
      {children}
    </Select>
  );
}

const option = (value: string | number, text = value) => (
  <option key={value} value={value}>
    {text}
  </option>
);

/** The fields of a filter, for any form. `readFilter` reads them back. */
export function FilterFields({ initial = {} }: { initial?: Filter }) {
  const collections = useLoad(() => unwrap(api.GET("/api/v1/collections"))).data?.collections ?? [];
  const [inCollection, setInCollection] = useState(initial.collection !== undefined);
  const goalChoices = new Map(
    [...everyGoal.map((goal) => [goal]), everyGoal, initial.goals ?? everyGoal].map((goals) => [
      goals.join(","),
      describeGoals(goals),
    ]),
  );
  const theme = (label: string, index: number) => (
    <Choice label={label} name="themes" initial={initial.themes?.[index]}>
      {inGroups(themes.value).map(([heading, members]) => (
        <optgroup key={heading} label={heading}>
          {members.map(({ name, title }) => option(name, title))}
        </optgroup>
      ))}
    </Choice>
  );
  const length = (label: string, name: "min_moves" | "max_moves") => (
    <Choice label={label} name={name} initial={initial[name]}>
      {[1, 2, 3, 4, 5, 6].map((moves) => option(moves))}
    </Choice>
  );
  const rating = (label: string, name: "min_rating" | "max_rating") => (
    <Field
      label={label}
      name={name}
      type="number"
      min={0}
      max={4000}
      placeholder="Any"
      defaultValue={initial[name]}
    />
  );
  return (
    <div class="fields">
      {theme("Theme", 0)}
      {theme("Second theme", 1)}
      {rating("Lowest rating", "min_rating")}
      {rating("Highest rating", "max_rating")}
      {length("Fewest moves", "min_moves")}
      {length("Most moves", "max_moves")}
      <Choice label="Goal" name="goals" none="Any puzzle" initial={initial.goals?.join(",")}>
        {[...goalChoices].map(([value, text]) => option(value, text))}
      </Choice>
      {(inCollection || collections.length > 0) && (
        <Choice
          label="Collection"
          name="collection"
          none="All puzzles"
          initial={initial.collection}
          onChange={(id) => setInCollection(id !== "")}
        >
          {collections.map(({ id, name }) => option(id, name))}
          {/* A form sent before the list has come must not lose its collection. */}
          {collections.length === 0 && initial.collection !== undefined && option(initial.collection, "…")}
        </Choice>
      )}
      {inCollection && (
        <Choice label="For its player" name="mark" initial={initial.mark}>
          {Object.entries(markNames).map(([mark, text]) => option(mark, text))}
        </Choice>
      )}
    </div>
  );
}
