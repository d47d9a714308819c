"""The float and exact solvers and the true frame: numbers in, numbers out."""
