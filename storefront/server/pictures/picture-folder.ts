import express, { type RequestHandler } from 'express'

const PICTURE = /^\/api\/media\/file\/([^/?]+\.(webp|jpg))(\?|$)/

/** A file's name is never used again, so its bytes never change. */
export const pictureName = (url: string): string | undefined => PICTURE.exec(url)?.[1]

/** Serves pictures straight from the CMS's folder. Whatever is not there is left to the CMS. */
export function pictureFolder(folder: string): RequestHandler {
  const files = express
    .Router()
    .use('/api/media/file', express.static(folder, { maxAge: '365d', immutable: true }))
  return (request, response, next) =>
    pictureName(request.url) ? files(request, response, () => next()) : next()
}
