import type { Plugin } from 'payload'
import { environment } from '../../lib/environment'

/** Amazon's client is large, so a shop that keeps its pictures on disk never loads it. */
export const mediaStorage: Plugin = async (config) =>
  environment.s3.bucket ? (await import('./store-in-bucket')).storeInBucket(config) : config
