// Lumi's H5P server, with a stand-in for the library H5P.GuessIt, which is not ours to keep here.
//
// The host's own code judges a package: its archive, file types, `h5p.json`, dependencies and recordings. The stand-in
// has no script and only the fields that lead to recordings, so nothing is played, and the rules that the real library
// has for words, tries and wording are not applied.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import h5p from "@lumieducation/h5p-server";

const TEACHER = { id: "1", name: "Teacher", email: "teacher@example.org", type: "local" };

const listOfItems = (name: string): object => ({
  name,
  type: "list",
  field: { name: "question", type: "group", fields: [{ name: "sentence", type: "text" }, { name: "audio", type: "audio" }] },
});

export interface Hosted {
  title: string;
  language: string;
  sentences: string[];
  recordings: string[];
}

/** Uploads and saves a package as a teacher would, on a host in `folder` that has this minor version installed. */
export async function uploadToHost(folder: string, minorVersion: number, file: Buffer): Promise<Hosted> {
  const [libraries, temporary, content] = ["libraries", "temporary", "content"].map((name) => join(folder, `${minorVersion}`, name));
  const library = join(libraries, `H5P.GuessIt-1.${minorVersion}`);
  mkdirSync(library, { recursive: true });
  const about = { title: "Stand-in", machineName: "H5P.GuessIt", majorVersion: 1, minorVersion, patchVersion: 0, runnable: 1 };
  writeFileSync(join(library, "library.json"), JSON.stringify(about));
  writeFileSync(join(library, "semantics.json"), JSON.stringify(["questions", "questionsW"].map(listOfItems)));

  const host = h5p.fs(new h5p.H5PConfig(), libraries, temporary, content);
  const uploaded = await host.uploadPackage(file, TEACHER);
  const { metadata } = uploaded;
  if (!metadata) throw new Error("The host found no content in the package");
  // Its types ask for an id, although new content has none.
  const id = await host.saveOrUpdateContent(undefined as unknown as string, uploaded.parameters, metadata, `H5P.GuessIt 1.${minorVersion}`, TEACHER);
  const saved = await host.getContent(id, TEACHER);
  const lists = saved.params.params as Record<"questions" | "questionsW", { sentence?: string }[]>;
  return {
    title: saved.h5p.title,
    language: metadata.language,
    sentences: [...lists.questions, ...lists.questionsW].flatMap((item) => item.sentence ?? []),
    recordings: await host.contentManager.listContentFiles(id, TEACHER),
  };
}
