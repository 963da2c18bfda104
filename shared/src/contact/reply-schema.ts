import { z } from 'zod'
import { requiredText } from '../refusals/field-schemas'

/** `POST /api/staff/messages/{id}/replies`. */
export const replySchema = z.object({ text: requiredText(5000) })
