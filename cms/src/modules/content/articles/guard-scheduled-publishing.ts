import { can } from '@vitrina/shared/people/roles'
import { APIError, Forbidden, JobCancelledError, type Payload } from 'payload'

/**
 * Payload adds its `schedulePublish` task while it builds the config, and lets anyone who can open
 * the CMS queue or cancel it, whatever the jobs' access rules say. This leaves both to editors.
 */
export function guardScheduledPublishing(payload: Payload): void {
  payload.collections['payload-jobs'].config.hooks.beforeOperation.push(({ operation, req }) => {
    if (operation === 'delete' && req.user && !can(req.user, 'content')) throw new Forbidden(req.t)
  })

  const task = payload.config.jobs.tasks?.find(({ slug }) => slug === 'schedulePublish')
  const publish = task?.handler
  if (!task || typeof publish !== 'function') throw new Error('Payload has no scheduling task')

  task.handler = async (args: Parameters<typeof publish>[0]) => {
    const id = String(args.input.user?.value)
    const user = await payload.findByID({ collection: 'users', id, depth: 0, disableErrors: true })
    if (!can(user, 'content')) throw new JobCancelledError('Whoever scheduled it may not publish')
    try {
      return await publish(args)
    } catch (error) {
      // Trying a refused draft again would publish it at some later moment, halfway through an edit.
      if (error instanceof APIError && error.status < 500)
        throw new JobCancelledError(error.message)
      throw error
    }
  }
}
