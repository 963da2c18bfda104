import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { shopUrl } from '../../support/api'
import { sameProductPage } from '../browsing'
import type { Stocked } from '../fill-shop'
import { load, type Work } from '../load'
import type { Row } from '../table'

const TRACKERS = ['fbclid', 'igsh', 'utm_source=ig&utm_content']

/** One product's link, which a social network gives to each visitor with a parameter of their own. */
export async function trackedLinks(products: Stocked[]): Promise<Row[]> {
  const samePage = sameProductPage(products)
  const counts = { asked: 0, hits: 0 }
  const tracked: Work = (ask, turn) =>
    samePage(async (path) => {
      const reply = await ask(`${path}?${TRACKERS[turn % TRACKERS.length]}=${randomUUID()}`)
      counts.asked++
      if (reply.isHit) counts.hits++
      return reply
    }, turn)

  const plain = await load(shopUrl, samePage)
  const { perSecond } = await load(shopUrl, tracked)
  assert.ok(counts.hits > counts.asked * 0.9, `${counts.hits} hits in ${counts.asked}`)
  return [
    [
      'A link with its own fbclid, igsh or utm_*',
      `${perSecond.toFixed(0)}/s, against ${plain.perSecond.toFixed(0)}/s without`,
      'A hit',
      true,
    ],
  ]
}
