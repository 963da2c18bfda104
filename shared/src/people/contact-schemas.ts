import { z } from 'zod'
import { invalid, requiredText } from '../platform/field-schemas'
import { normalizePhone } from './phone'

export const emailSchema = requiredText(254)
  .toLowerCase()
  .pipe(z.email(invalid('email')))

export const phoneSchema = requiredText(40)
  .transform(normalizePhone)
  .pipe(z.string(invalid('phone')))
