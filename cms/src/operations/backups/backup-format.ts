import type { BackupSummary } from '@vitrina/shared/operations/backup-views'
import { z } from 'zod'
import { UPKEEP } from '../../platform/database/upkeep'

// docs/operators/backups.md describes this format. Every version that was released must keep opening.

export const FORMAT = 'vitrina-backup'
export const FORMAT_VERSION = 1

export const MANIFEST = 'manifest.json'
export const SECRET = 'secret'
export const PICTURES = 'media/'

export function folderOf(collection: string): string {
  return `database/${encodeURIComponent(collection)}/`
}

export function isShopCollection(name: string): boolean {
  return name !== UPKEEP && !name.startsWith('system.')
}

/** What the manifest of any version begins with. */
export const labelSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) })

export const manifestSchema = labelSchema.extend({
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()),
  secretFingerprint: z.string(),
  collections: z.array(
    z.object({
      name: z
        .string()
        .regex(/^[^$.\0][^$\0]*$/)
        .refine(isShopCollection),
      documents: z.int().min(0),
      options: z.looseObject({}),
      indexes: z.array(z.looseObject({ name: z.string() })),
    }),
  ),
})
export type Manifest = z.infer<typeof manifestSchema>

export function summarize({ createdAt, collections }: Manifest, pictures: number): BackupSummary {
  const documents = collections.reduce((sum, collection) => sum + collection.documents, 0)
  return { at: createdAt, documents, pictures }
}
