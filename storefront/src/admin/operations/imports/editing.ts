import type { ImportPreview } from '@vitrina/shared/operations/import-views'
import type { Choices, Choose } from './import-api'

/** For each part of the review that lets the owner correct something. */
export type Editing = { preview: ImportPreview; choices: Choices; choose: Choose }
