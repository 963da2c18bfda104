import type { Module } from '../../platform/registry/module'
import { reviews } from './collections/reviews'
import { feedEndpoints } from './feeds/feeds'
import { reviewEndpoints, reviewSource } from './reviews/endpoints'
import { reviewData } from './reviews/personal-data'
import { quoteReviews } from './reviews/quote-reviews'
import { deleteProductReviews, readRatings, refileReviews } from './store/reviews'

export const audienceModule: Module = {
  collections: [reviews],
  endpoints: [...reviewEndpoints, ...feedEndpoints],
  publicSources: [reviewSource],
  personalData: [reviewData],
  onCustomerMerged: [refileReviews],
  ratings: [readRatings],
  quotedReviews: [quoteReviews],
  onProductDeleted: [deleteProductReviews],
}
