import { useState } from "preact/hooks";
import { api, unwrap } from "../api/client";
import { themes } from "../state/themes";
import { Field, Select } from "../ui/form";
import { useLoad } from "../ui/load";
import type { Filter } from "./query";

interface ChoiceProps {
  label: string;
  name: string;
  none: string;
  initial: string | number | undefined;
  options: [value: string | number, text: string][];
}

function Choice({ label, name, none, initial = "", options }: ChoiceProps) {
  const [value, setValue] = useState(String(initial));
  return (
    <Select label={label} name={name} value={value} onChange={(event) => setValue(event.currentTarget.value)}>
      <option value="">{none}</option>
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </Select>
  );
}

const lengths = [1, 2, 3, 4, 5, 6].map((moves): [number, string] => [moves, `${moves}`]);

/** The fields of a filter, for any form. `readFilter` reads them back. */
export function FilterFields({ initial = {} }: { initial?: Filter }) {
  const collections = useLoad(() => unwrap(api.GET("/api/v1/collections"))).data?.collections ?? [];
  const themeOptions = themes.value
    .map(({ name, title }): [string, string] => [name, title])
    .sort(([, left], [, right]) => left.localeCompare(right));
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
      <Choice label="Theme" name="themes" none="Any" initial={initial.themes?.[0]} options={themeOptions} />
      <Choice
        label="Second theme"
        name="themes"
        none="Any"
        initial={initial.themes?.[1]}
        options={themeOptions}
      />
      {rating("Lowest rating", "min_rating")}
      {rating("Highest rating", "max_rating")}
      <Choice
        label="Fewest moves"
        name="min_moves"
        none="Any"
        initial={initial.min_moves}
        options={lengths}
      />
      <Choice label="Most moves" name="max_moves" none="Any" initial={initial.max_moves} options={lengths} />
      {collections.length > 0 && (
        <Choice
          label="Collection"
          name="collection"
          none="All puzzles"
          initial={initial.collection}
          options={collections.map(({ id, name }) => [id, name])}
        />
      )}
    </div>
  );
}
