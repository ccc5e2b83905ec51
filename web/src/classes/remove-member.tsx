import { api, type Schema, unwrap } from "../api/client";
import { Form } from "../ui/form";
import { count } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Losses } from "../ui/losses";
import { type ClassProps, ofMember, removeMember, shownName } from "./calls";
import { piecesOfHomework } from "./losses";

export interface MemberProps extends ClassProps {
  member: Schema["Member"];
}

/** How many puzzles the member has done, for each piece of homework that they have begun. */
async function loadResults({ group, member }: MemberProps): Promise<number[]> {
  if (member.role === "coach") return [];
  const params = ofMember(group.id, member.id);
  const { assignments } = await unwrap(api.GET("/api/v1/classes/{class}/members/{member}", { params }));
  return assignments.map(({ done = 0 }) => done).filter((done) => done > 0);
}

export function RemoveMember(props: MemberProps) {
  const { group, member, onChange } = props;
  const load = useLoad(() => loadResults(props));
  return (
    <Loaded from={load}>
      {(results) => (
        <Form submit="Remove" dangerous onSubmit={() => removeMember(group.id, member.id).then(onChange)}>
          <p class="user-text">
            Remove {shownName(member)} from {group.name}?
          </p>
          <Losses
            goes={[
              "Their use of the class’s homework and collections.",
              results.length > 0 &&
                `${count(
                  results.reduce((sum, done) => sum + done),
                  "result",
                )} of theirs, from ${piecesOfHomework(results.length)}.`,
              "Puzzles that they see only through the class leave their decks.",
              member.made_here && "Your way to reset their password.",
            ]}
            stays={[
              "Their account, rating and history.",
              "Their name and results come back if they join again. To keep them out, change the code.",
            ]}
          />
        </Form>
      )}
    </Loaded>
  );
}
