import type { Module } from '../../platform/registry/module'
import { reviews } from './collections/reviews'
import { feedEndpoints } from './feeds/feeds'
import { askToConfirm } from './newsletter/subscribe'
import { reviewEndpoints, reviewSource } from './reviews/endpoints'
import { reviewData } from './reviews/personal-data'
import { quoteReviews } from './reviews/quote-reviews'
import { announceRestocks } from './stock-alerts/stock-alerts'
import { createCheckoutIndexes } from './store/left-checkouts'
import { createRecipientIndexes, forgetUnanswered } from './store/recipients'
import { deleteProductReviews, readRatings, refileReviews } from './store/reviews'
import { countWaiting, createAlertIndexes, deleteAlerts } from './store/stock-alerts'
import { subscriptionEndpoints } from './subscriptions/endpoints'
import { subscriptionData } from './subscriptions/personal-data'
import { isReminderUnwanted, remindOfCarts } from './unfinished/left-checkouts'

export const audienceModule: Module = {
  collections: [reviews],
  endpoints: [...reviewEndpoints, ...feedEndpoints, ...subscriptionEndpoints],
  publicSources: [reviewSource],
  liveSources: [{ collection: reviews.slug, topic: 'reviews' }],
  recurringWork: [
    { name: 'announceRestocks', everySeconds: 10, run: announceRestocks },
    { name: 'remindOfCarts', everySeconds: 20, run: remindOfCarts },
    { name: 'forgetUnanswered', everySeconds: 60 * 60, run: forgetUnanswered },
  ],
  indexes: [createRecipientIndexes, createAlertIndexes, createCheckoutIndexes],
  personalData: [reviewData, subscriptionData],
  onCustomerMerged: [refileReviews],
  ratings: [readRatings],
  quotedReviews: [quoteReviews],
  onProductDeleted: [
    deleteProductReviews,
    async (req, product) => void (await deleteAlerts(req, { product })),
  ],
  waitingCounts: [countWaiting],
  askForNewsletter: [(req, email) => askToConfirm(req, email, 'checkout')],
  isEmailUnwanted: [isReminderUnwanted],
}
