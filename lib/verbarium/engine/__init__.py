"""Running tasks, on threads or on Spark. No other package imports pyspark."""
