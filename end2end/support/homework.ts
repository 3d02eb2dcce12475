import type { Locator, Page } from "@playwright/test";
import { unzipSync, zipSync } from "fflate";
import { button, downloaded, h5p, sample } from "./guess-it";
import { nameBook, pinAt } from "./pinpoint";
import { expect } from "./test";

export interface Links {
  pupils: string;
  results: string;
}

/** Any time that the table may show. */
export const TIME = /^\d+:\d\d$/;

export const menu = (page: Page, name: string): Locator => page.getByRole("combobox", { name });

/** For a date field. */
export const inDays = (days: number): string => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

/** Sets what the form shows. */
export async function setHomework(teacher: Page): Promise<Links> {
  await teacher.getByTestId("homework-make").click();
  const [pupils, results] = [teacher.getByTestId("pupil-link"), teacher.getByTestId("teacher-link")];
  await expect(pupils).toHaveValue(/\/homework\/do\/[0-9a-f]{16}$/);
  return { pupils: await pupils.inputValue(), results: await results.inputValue() };
}

/** Answers a passage from a `namedBook`'s last two chapters, and moves on. Gives the points. */
export async function place(pupil: Page, isRight = true): Promise<number> {
  const { chapter } = await nameBook(pupil);
  const points = await pinAt(pupil, isRight ? chapter - 1 : 2 - chapter);
  await pupil.getByTestId("next").click();
  return points;
}

/** A pupil's row of the teacher's table, less the name. */
export const cells = (teacher: Page, name: string): Locator =>
  teacher.getByRole("row").filter({ has: teacher.getByRole("rowheader", { name, exact: true }) }).getByRole("cell");

/** The lines of the downloaded table, with `WHEN` for each date and time. */
export async function csvLines(teacher: Page): Promise<string[]> {
  const { buffer } = await downloaded(teacher, button(teacher, "Download CSV"));
  return buffer.toString().replaceAll(/"\d{4}-\d\d-\d\d \d\d:\d\d"/g, "WHEN").split("\r\n");
}

/** "We sail", which has a recording, and "We row home". */
export function setWithAudio(): { name: string; buffer: Buffer } {
  const path = "audios/audio-tone.wav";
  const questions = [{ sentence: "We sail", audio: [{ path, mime: "audio/wav" }] }, { sentence: "We row home" }];
  const behaviour = { caseSensitive: false, displayAudio: "always", sentencesOrder: "normal" };
  const files = unzipSync(h5p("At sea", { playMode: "availableSentences", enableAudio: true, questions, behaviour }));
  files[`content/${path}`] = unzipSync(sample("french"))[`content/${path}`];
  return { name: "sea.h5p", buffer: Buffer.from(zipSync(files)) };
}
