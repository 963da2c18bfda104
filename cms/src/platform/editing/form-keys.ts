// What a form in /cms and the server tell each other, beside the document's own fields.

/** In a save: the document as the form was given it, as JSON. Conflicts are reported at this path. */
export const OPENED = '_opened'

/** In a save: the report of conflicts that the person read, and chose to save over. */
export const OVERRULED = '_overruled'

/** In its answer: the document has changes that the form doesn't show yet. */
export const MERGED = '_merged'

/** In a save of a form that autosaves: a `DraftForm`, as JSON. A refusal has the other save's time here. */
export const DRAFT_FORM = '_draftForm'

export interface DraftForm {
  /** The same for all that one browser tab saves. */
  tab: string
  /** The `updatedAt` of the document that it was given. */
  openedAt: string
}
