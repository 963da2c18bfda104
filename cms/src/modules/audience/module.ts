import type { Module } from '../../platform/registry/module'
import { reviews } from './collections/reviews'
import { feedEndpoints } from './feeds/feeds'
import { reviewEndpoints } from './reviews/endpoints'
import { reviewData } from './reviews/personal-data'
import { deleteProductReviews, readRatings } from './store/reviews'

export const audienceModule: Module = {
  collections: [reviews],
  endpoints: [...reviewEndpoints, ...feedEndpoints],
  publicSources: [{ collection: 'reviews' }],
  personalData: [reviewData],
  ratings: [readRatings],
  onProductDeleted: [deleteProductReviews],
}
