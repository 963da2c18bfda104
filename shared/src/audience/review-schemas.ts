import { z } from 'zod'
import { invalid, optionalText } from '../platform/field-schemas'
import { MAX_REVIEW_LENGTH, STAR_COUNTS } from './review-terms'

/** `POST /api/shop/orders/{token}/reviews`. */
export const reviewRequestSchema = z.object({
  productId: z.int(invalid('choice')),
  stars: z.literal(STAR_COUNTS, { error: 'reviews.chooseStars' }),
  text: optionalText(MAX_REVIEW_LENGTH),
})
export type ReviewRequest = z.infer<typeof reviewRequestSchema>
