import { CommandRefusal } from '../../platform/process/command-events'
import { newerMigration } from '../upkeep/data-state'
import { readArchive, type Entry } from './archive'
import {
  folderOf,
  FORMAT_VERSION,
  labelSchema,
  MANIFEST,
  manifestSchema,
  PICTURES,
  SECRET,
  type Manifest,
} from './backup-format'
import { readDocuments, readExtendedJson } from './store'

export type Piece =
  | { kind: 'manifest'; manifest: Manifest }
  | { kind: 'documents'; collection: string; documents: object[] }
  | { kind: 'secret'; secret: string }
  | { kind: 'picture'; name: string; bytes: Buffer }

function readManifest({ name, bytes }: Entry): Manifest {
  const json: unknown = name === MANIFEST && readExtendedJson(bytes.toString())
  const label = labelSchema.safeParse(json)
  if (!label.success) throw new Error('it has no manifest')
  const manifest = label.data.version > FORMAT_VERSION ? null : manifestSchema.safeParse(json)
  if (manifest?.error) throw new Error('its manifest is malformed')
  if (!manifest || newerMigration(manifest.data.migrations)) {
    throw new CommandRefusal('A newer Vitrina made this backup: upgrade this one, then restore it.')
  }
  return manifest.data
}

function readPiece({ name, bytes }: Entry, { collections }: Manifest): Piece {
  const folder = name.slice(0, name.lastIndexOf('/') + 1)
  if (name === SECRET) return { kind: 'secret', secret: bytes.toString() }
  if (folder === PICTURES) return { kind: 'picture', name: name.slice(folder.length), bytes }
  const collection = collections.find((each) => folderOf(each.name) === folder)?.name
  if (!collection) throw new Error(`${name} is no part of a backup`)
  return { kind: 'documents', collection, documents: readDocuments(bytes) }
}

async function* readPieces(file: string): AsyncGenerator<Piece> {
  let manifest: Manifest | undefined
  const counts = new Map<string, number>()
  for await (const entry of readArchive(file)) {
    const piece: Piece = manifest
      ? readPiece(entry, manifest)
      : { kind: 'manifest', manifest: readManifest(entry) }
    if (piece.kind === 'manifest') manifest = piece.manifest
    if (piece.kind === 'documents') {
      counts.set(piece.collection, (counts.get(piece.collection) ?? 0) + piece.documents.length)
    }
    yield piece
  }
  const short = manifest?.collections.find(
    ({ name, documents }) => documents !== (counts.get(name) ?? 0),
  )
  if (short) throw new Error(`${short.name} does not have the documents that the manifest counts`)
}

/** The manifest comes first. Damage may show only at the end, so check a backup before using it. */
export async function* readBackup(file: string): AsyncGenerator<Piece> {
  try {
    yield* readPieces(file)
  } catch (error) {
    if (error instanceof CommandRefusal || !(error instanceof Error)) throw error
    throw new CommandRefusal(
      'syscall' in error
        ? `There is no file that can be read at ${file}: check its name and permissions.`
        : `${file} is damaged, or is not a Vitrina backup (${error.message}): use another copy.`,
    )
  }
}

export interface Contents {
  manifest: Manifest
  pictures: Set<string>
  secret?: string
}

/** Reads every byte and document, and changes nothing. */
export async function checkBackup(file: string): Promise<Contents> {
  const found: Partial<Contents> = {}
  const pictures = new Set<string>()
  for await (const piece of readBackup(file)) {
    if (piece.kind === 'manifest') found.manifest = piece.manifest
    if (piece.kind === 'secret') found.secret = piece.secret
    if (piece.kind === 'picture') pictures.add(piece.name)
  }
  if (!found.manifest) throw new CommandRefusal(`${file} is empty: use another copy.`)
  return { ...found, manifest: found.manifest, pictures }
}
