/** An answer that a browser saves as a file. The name is the shop's own, never a user's. */
export function attachment(body: BodyInit, name: string, type: string, headers = {}): Response {
  return new Response(body, {
    headers: {
      ...headers,
      'Content-Type': type,
      'Content-Disposition': `attachment; filename="${name}"`,
    },
  })
}

/**
 * A body that is made only as fast as it is downloaded. It waits for the first chunk, so a failure
 * that early is still a refusal. A later one breaks the download, so no part passes for the whole.
 */
export async function streamed(
  chunks: AsyncGenerator<Uint8Array>,
  signal?: AbortSignal,
): Promise<ReadableStream<Uint8Array>> {
  const stop = async (): Promise<void> => void (await chunks.return(undefined).catch(() => null))
  let first: IteratorResult<Uint8Array> | null = await chunks.next()
  // If the person has left by now, no one will read the body or cancel it.
  if (signal?.aborted) {
    await stop()
    return new ReadableStream({ start: (stream) => stream.error(signal.reason) })
  }
  return new ReadableStream({
    async pull(stream) {
      const { done, value } = first ?? (await chunks.next())
      first = null
      if (done) stream.close()
      else stream.enqueue(value)
    },
    cancel: stop,
  })
}
