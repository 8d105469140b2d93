import { api } from '../../api/client';

/** Undoes the sanction that hides a text. */
export async function showAgain(authorId: string, textId: string): Promise<void> {
  const { moderation } = api();
  const { sanctions } = await moderation.record(authorId);
  const hiding = sanctions.find((each) => each.textId === textId && each.inForce);
  if (hiding) await moderation.undo(hiding.id);
}
