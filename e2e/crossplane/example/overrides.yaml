attributes:
  aws_batch_job_queue.priority: {integer: true}
