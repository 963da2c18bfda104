import type { PostView } from '@vitrina/shared/content/post-view'
import { richTextIn } from '@vitrina/shared/content/rich-text'
import type { WithId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../lib/language'
import { orNotFound } from '../../lib/refusal'
import { cardMaker, newestPosts } from './list-posts'
import { loadEmbeds } from './load-embeds'
import { articles, findLatestDraft, LIVE, type StoredArticle } from './stored-articles'

const MORE_POSTS = 2

async function postView(req: PayloadRequest, post: WithId<StoredArticle>): Promise<PostView> {
  const body = richTextIn(languageOf(req), post.body)
  const others = await newestPosts(req.payload, { _id: { $ne: post._id } })
    .limit(MORE_POSTS)
    .toArray()
  const [toCard, embeds] = await Promise.all([
    cardMaker(req, [post, ...others]),
    loadEmbeds(req, body),
  ])
  const updatedAt = post.updatedAt.toISOString()
  return { ...toCard(post), body, embeds, updatedAt, more: others.map(toCard) }
}

export async function showPost(req: PayloadRequest, slug: string): Promise<PostView> {
  return postView(req, orNotFound(await articles(req.payload, 'posts').findOne({ slug, ...LIVE })))
}

export async function previewPost(req: PayloadRequest, id: string): Promise<PostView> {
  return postView(req, orNotFound(await findLatestDraft(req, 'posts', id)))
}
