"""ROS parameters, declared from a settings class."""

from typing import Any, Literal, get_args, get_origin

from pydantic.fields import FieldInfo
from rcl_interfaces.msg import FloatingPointRange, IntegerRange, ParameterDescriptor
from rclpy.exceptions import ParameterException
from rclpy.node import Node

from dmct_ros.errors import DmctError
from dmct_ros.support.schema import Record, parse


def declare(node: Node, kind: type[Record], fixed: bool) -> Record:
    """Declare each of the class's fields, and return their values."""
    values = {}
    for name, field in kind.model_fields.items():
        descriptor = _descriptor(field, fixed)
        try:
            values[name] = node.declare_parameter(name, field.default, descriptor).value
        except ParameterException as error:
            wanted = descriptor.additional_constraints
            raise DmctError(
                f"{node.get_name()}: parameter '{name}' is not valid; give {wanted}"
            ) from error
    return parse(kind, values, node.get_name())


def _descriptor(field: FieldInfo, fixed: bool) -> ParameterDescriptor:
    descriptor = ParameterDescriptor(description=field.description, read_only=fixed)
    limits: dict[str, Any] = {
        key: getattr(rule, key)
        for rule in field.metadata
        for key in ("gt", "ge", "le")
        if hasattr(rule, key)
    }
    if limits:
        low, high = limits["ge" if "ge" in limits else "gt"], limits["le"]
        descriptor.additional_constraints = f"a number from {low} to {high}"
        if field.annotation is float:
            descriptor.dynamic_typing = True  # people type 2 for 2.0
            descriptor.floating_point_range = [
                FloatingPointRange(from_value=float(low), to_value=float(high))
            ]
        else:
            descriptor.integer_range = [IntegerRange(from_value=low, to_value=high)]
    elif get_origin(field.annotation) is Literal:
        descriptor.additional_constraints = f"one of {', '.join(get_args(field.annotation))}"
    else:
        descriptor.additional_constraints = "true or false" if field.annotation is bool else "text"
    return descriptor
